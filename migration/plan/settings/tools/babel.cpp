// Babel's presets and plugins for Vue 2 and its libraries.
#include "migration/plan/settings/tools/babel.h"

#include "migration/plan/settings/checks.h"

namespace vtc::plan::settings {
namespace {

constexpr std::string_view babel_jsx_plugin = "@vue/babel-plugin-jsx";

struct JsxPackage {
  std::string_view name;  // As a configuration may shorten it.
  std::string_view package;
};

constexpr JsxPackage vue2_jsx_packages[] = {
    {"@vue/jsx", "@vue/babel-preset-jsx"},
    {"@vue/transform-vue-jsx", "@vue/babel-plugin-transform-vue-jsx"},
    {"transform-vue-jsx", "babel-plugin-transform-vue-jsx"},
    {"jsx-v-model", "babel-plugin-jsx-v-model"},
    {"vue", "babel-preset-vue"},
    {"vca-jsx", "babel-preset-vca-jsx"},
};

void check_jsx(const js::Node* name, const js::Node* item, Checkup& checkup) {
  static constexpr Concern old{"babel-jsx", Stake::build, "{0} compiles JSX for Vue 2.",
                               "Use the plugin @vue/babel-plugin-jsx.", "Compile JSX for Vue 3, without {0}"};
  const SettingsFile& file = checkup.file;
  for (const auto& [short_name, package] : vue2_jsx_packages) {
    // The short name of the old preset is that of the new plugin too.
    if (text_of(name) != package && (text_of(name) != short_name || !checkup.app.layout().original_range(package)))
      continue;
    Mend& mend = checkup.report(name, old, {package})
                     .drop(package)
                     .drop("@vue/babel-helper-vue-jsx-merge-props")
                     .drop("babel-helper-vue-jsx-merge-props");
    // Vue CLI's own preset brings the new one.
    if (checkup.app.has("@vue/cli-plugin-babel") || contains(file.code(), babel_jsx_plugin)) {
      mend.remove(item);
      continue;
    }
    mend.want(babel_jsx_plugin);
    const js::Node* const options = file.scopes().parent(file.scopes().parent(file.scopes().parent(item)));
    const js::Node* const plugins = file.at(options, {"plugins"});
    if (contains(package, "plugin")) {
      mend.replace(item, mend.string(babel_jsx_plugin));
    } else if (js::is(plugins, js::Kind::array)) {
      mend.remove(item).append(plugins, mend.string(babel_jsx_plugin));
    } else if (const js::Node* presets = js::find_property(options, "presets");
               presets != nullptr && plugins == nullptr) {
      mend.remove(item).set(options, "plugins", filled("[{0}]", {mend.string(babel_jsx_plugin)}));
    }
  }
}

// They rewrite a library's imports to files that its successor does not have.
void check_import_plugin(const js::Node* name, const js::Node* item, Checkup& checkup) {
  static constexpr Concern old{"babel-imports", Stake::build, "{0} rewrites the imports of {1} to files of Vue 2.",
                               "Remove it: the bundler drops what the application does not import.",
                               "Remove {0} for {1}"};
  const std::string_view text = text_of(name);
  const std::string package =
      text.starts_with("babel-plugin-") ? std::string(text) : filled("babel-plugin-{0}", {text});
  const js::Nodes pair = js::items_of(item);
  if (pair.size() < 2 ||
      !is_among(package, {"babel-plugin-component", "babel-plugin-import", "babel-plugin-transform-imports"}))
    return;
  const SettingsFile& file = checkup.file;
  const std::string_view library =
      js::find_property(pair[1], "vuetify") != nullptr ? "vuetify" : text_of(file.at(pair[1], {"libraryName"}));
  const bool is_replaced = library == "element-ui" ||
                           (library == "ant-design-vue" && checkup.app.came_from_before(library, 2)) ||
                           (library == "vuetify" && js::items_of(pair[1]).size() == 1);
  if (!is_replaced) return;
  Mend& mend = checkup.report(name, old, {package, library}).remove(item);
  const auto is_same = [text](const js::Node* other) { return text_of(other) == text; };
  if (std::count_if(file.nodes().begin(), file.nodes().end(), is_same) == 1) mend.drop(package);
}

// Vue CLI 3 had core-js 2.
void check_core_js(const js::Node* list, Checkup& checkup) {
  static constexpr Concern old{"babel-polyfills", Stake::build, "core-js 3 has no `{0}`.",
                               "Its names start with `es.`.", "Give a polyfill its name in core-js 3"};
  for (const js::Node* name : js::items_of(list)) {
    const std::string_view text = text_of(name);
    if (text.starts_with("es6.") || text.starts_with("es7."))
      checkup.report(name, old, {text}).replace_string(name, filled("es{0}", {text.substr(3)}));
  }
}

}  // namespace

const js::Node* babel_item(const js::Node* name, const SettingsFile& file) {
  const js::Node* const list = file.scopes().parent(name);
  if (!js::is(list, js::Kind::array)) return method_of(list) == "push" ? name : nullptr;
  const js::Node* const outer = file.scopes().parent(list);
  const bool is_pair =
      js::items_of(list).front() == name && (js::is(outer, js::Kind::array) || method_of(outer) == "push");
  return is_pair ? list : name;
}

void check_babel(Checkup& checkup) {
  static constexpr Concern version{"babel-core-js", Stake::build,
                                   "Babel is told to import core-js 2, and 3 is installed.", "Set `corejs` to 3.",
                                   "Let Babel import core-js 3"};
  const SettingsFile& file = checkup.file;
  for (const js::Node* node : file.nodes()) {
    const js::Node* const item = text_of(node).empty() ? nullptr : babel_item(node, file);
    if (item == nullptr) continue;
    check_jsx(node, item, checkup);
    check_import_plugin(node, item, checkup);
  }
  const bool gets_core_js_3 = checkup.app.came_from_before("core-js", 3) && checkup.app.gets("core-js", 3);
  for (const Setting& setting : file.settings()) {
    if (setting.name == "polyfills") check_core_js(setting.value, checkup);
    if (setting.name == "corejs" && gets_core_js_3 && contains(file.code(setting.value).substr(0, 2), '2') &&
        js::find_property(file.scopes().parent(setting.node), "useBuiltIns") != nullptr)
      checkup.report(setting.node, version).replace(setting.value, "3");
  }
}

}  // namespace vtc::plan::settings
