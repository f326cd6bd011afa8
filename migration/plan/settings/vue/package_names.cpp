// The names of Vue 2's files and of its libraries, in aliases, externals and the tests of chunks.
#include "migration/plan/settings/checks.h"

namespace vtc::plan::settings {
namespace {

constexpr Concern old_package_name{"old-name", Stake::build, "The build names `{0}`, which is of Vue 2.", "Use `{1}`.",
                                   "Name `{1}` in place of `{0}`"};

bool is_vue2_file(std::string_view name) {
  if (name.ends_with(".js")) name.remove_suffix(3);
  if (name.starts_with("vue.runtime"))
    return is_among(name,
                    {"vue.runtime", "vue.runtime.esm", "vue.runtime.common", "vue.runtime.min", "vue.runtime.mjs"});
  return is_among(name,
                  {"vue", "vue.esm", "vue.common", "vue.min", "vue.common.dev", "vue.common.prod", "vue.esm.browser"});
}

void check_vue_file(const js::Node* string, Checkup& checkup) {
  constexpr std::string_view folder = "vue/dist/";
  const std::string_view text = text_of(string);
  const std::size_t at = text.rfind(folder);
  if (at == std::string_view::npos || contains(text, "//") || (at > 0 && text[at - 1] != '/') ||
      !is_vue2_file(text.substr(at + folder.size())))
    return;
  const std::string_view build = checkup.file.tool() == Tool::jest      ? "vue/index.js"
                                 : contains(text.substr(at), "runtime") ? "vue/dist/vue.runtime.esm-bundler.js"
                                                                        : "vue/dist/vue.esm-bundler.js";
  checkup.report(string, old_package_name, {text.substr(at), build})
      .replace_string(string, filled("{0}{1}", {text.substr(0, at), build}));
}

// In a string, a regular expression or a key.
void check_element_name(const js::Node* literal, Checkup& checkup) {
  constexpr std::string_view old = "element-ui";
  const std::string_view code = checkup.file.code(literal);
  const std::size_t at = code.find(old);
  if (at == std::string_view::npos || code.substr(1).starts_with("//") || contains(code, "://") ||
      contains(code, "src/") || code[at + old.size()] == '-' || code[at - 1] == '-' || code.substr(1).starts_with('.'))
    return;
  Mend& mend = checkup.report(literal, old_package_name, {old, "element-plus"});
  // Its files are not where the old ones were.
  if (contains(code.substr(at), "/lib") || contains(code.substr(at), "/packages") || contains(code.substr(at), "/src"))
    return;
  mend.replace(make_span(literal->span.begin + at, literal->span.begin + at + old.size()), "element-plus");
  const auto* const entry = js::as<js::Property>(checkup.file.scopes().parent(literal));
  if (entry != nullptr && text_of(entry->value) == "ELEMENT") mend.replace_string(entry->value, "ElementPlus");
}

// What no other check knows: a package that the switch took away, and that the build still loads.
void check_removed_package(const js::Node* string, Checkup& checkup) {
  static constexpr Concern removed{"removed-{0}", Stake::build,
                                   "The build uses `{0}`, which is for Vue 2 or webpack 4.",
                                   "Take it out of the configuration, or use its successor."};
  const Application& app = checkup.app;
  const std::string_view package = project::package_of(text_of(string));
  const bool is_old =
      is_among(package, {"vue-template-compiler", "vue-server-renderer", "vue-template-es2015-compiler"}) ||
      (app.layout().former_packages.contains(std::string(package)) && !app.has(package));
  if (is_old && package != "element-ui") checkup.report(string, removed, {package});
}

}  // namespace

void check_package_names(Checkup& checkup) {
  const bool had_element = checkup.app.layout().original_range("element-ui").has_value();
  for (const js::Node* node : checkup.file.nodes()) {
    if (had_element && (js::is(node, js::Kind::string) || js::is(node, js::Kind::regex)))
      check_element_name(node, checkup);
    if (text_of(node).empty()) continue;
    check_vue_file(node, checkup);
    check_removed_package(node, checkup);
    if (text_of(node) == "@kazupon/vue-i18n-loader")
      checkup.report(node, old_package_name, {text_of(node), "@intlify/vue-i18n-loader"})
          .replace_string(node, "@intlify/vue-i18n-loader")
          .want("@intlify/vue-i18n-loader")
          .drop(text_of(node));
  }
}

}  // namespace vtc::plan::settings
