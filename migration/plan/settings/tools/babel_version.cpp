// Babel 6 reads neither the `?.` that some fixes write, nor runs the plugin for Vue 3's JSX. So it gives way to 7.
#include "migration/plan/settings/checks.h"
#include "migration/plan/settings/tools/babel.h"

namespace vtc::plan::settings {
namespace {

struct OldBabelPackage {
  std::string_view name;       // Without `babel-preset-` or `babel-plugin-`.
  std::string_view successor;  // Empty where @babel/preset-env does its work.
};

constexpr OldBabelPackage old_babel_packages[] = {
    {"env", "@babel/preset-env"},
    {"es2015", "@babel/preset-env"},
    {"latest", "@babel/preset-env"},
    {"transform-es2015-modules-commonjs", "@babel/plugin-transform-modules-commonjs"},
    {"transform-runtime", "@babel/plugin-transform-runtime"},
    {"es2016"},
    {"es2017"},
    {"stage-0"},
    {"stage-1"},
    {"stage-2"},
    {"stage-3"},
    {"syntax-dynamic-import"},
    {"syntax-jsx"},
    {"transform-async-to-generator"},
    {"transform-class-properties"},
    {"transform-object-rest-spread"},
};

void check_old_babel_package(const js::Node* name, const js::Node* item, Checkup& checkup) {
  static constexpr Concern old{
      "babel-6", Stake::build, "`{0}` is for Babel 6, which cannot read all of the migrated code.",
      "Move to Babel 7, with @babel/core, @babel/preset-env and babel-loader 8.", "Move `{0}` to Babel 7"};
  constexpr std::size_t prefix = std::string_view("babel-preset-").size();
  const std::string_view text = text_of(name);
  const OldBabelPackage* const package =
      row_named(old_babel_packages, text.starts_with("babel-p") ? text.substr(std::min(prefix, text.size())) : text);
  if (package == nullptr) return;
  Mend& mend = checkup.report(name, old, {package->name});
  mend.drop(filled("babel-preset-{0}", {package->name})).drop(filled("babel-plugin-{0}", {package->name}));
  mend.drop("babel-core").want("@babel/core", "^7.24.0");
  if (checkup.app.has("babel-loader")) mend.want("babel-loader", "^8.4.1");
  if (package->successor.empty()) {
    mend.remove(item).assuming(text.starts_with("stage-") ? "the code uses no syntax that is still a proposal" : "");
  } else if (package->name == "transform-runtime") {
    // Its options were about polyfills, which it no longer adds.
    mend.replace(item, mend.string(package->successor))
        .want(package->successor, "^7.24.0")
        .want("@babel/runtime", "^7.24.0");
  } else {
    mend.replace_string(name, package->successor).want(package->successor, "^7.24.0");
  }
}

}  // namespace

void check_babel_version(Checkup& checkup) {
  const Application& app = checkup.app;
  if (!app.came_from_before("babel-core", 7) || app.has("@vue/cli-plugin-babel")) return;
  for (const js::Node* node : checkup.file.nodes()) {
    if (const js::Node* item = text_of(node).empty() ? nullptr : babel_item(node, checkup.file))
      check_old_babel_package(node, item, checkup);
  }
}

}  // namespace vtc::plan::settings
