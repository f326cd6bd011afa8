// What a configuration for webpack 3 or earlier lacks, or has in excess.
#include "common/base/paths.h"
#include "migration/plan/settings/checks.h"

namespace vtc::plan::settings {
namespace {

// The object that is merged into a base, or else the one with an entry.
const js::Node* outermost_options(const SettingsFile& file) {
  for (const js::Node* node : file.nodes()) {
    const bool is_merge =
        js::is(node, js::Kind::call) && file.imported(js::as<js::Call>(node)->callee).request == "webpack-merge";
    if (is_merge && js::is(argument_of(node, 1), js::Kind::object)) return argument_of(node, 1);
  }
  return js::find_property(file.root(), "entry") != nullptr ? file.root() : nullptr;
}

// Without one, webpack 5 builds for production and defines NODE_ENV so.
void check_mode(Checkup& checkup) {
  static constexpr Concern absent{"webpack-mode", Stake::build, "From version 4 on, webpack wants a `mode`.",
                                  "Set it to 'development' or 'production'.", "Set webpack's `mode`"};
  const SettingsFile& file = checkup.file;
  const std::string_view name = file_name(file.path());
  const js::Node* const options = name.starts_with("webpack.") ? outermost_options(file) : nullptr;
  if (options == nullptr || contains(name, "base") || contains(name, "common") ||
      js::find_property(options, "mode") != nullptr)
    return;
  Mend& mend = checkup.report(options, absent);
  mend.set(options, "mode",
           mend.code(contains(name, "prod") ? "'production'"
                     : contains(name, "dev") || contains(name, "test")
                         ? "'development'"
                         : "process.env.NODE_ENV === 'production' ? 'production' : 'development'"));
}

void check_first_version(Checkup& checkup) {
  static constexpr Concern old{
      "webpack-1", Stake::build, "These options are of webpack 1.",
      "Move a loader's options from the top of the configuration into its rule, `preLoaders` into rules with "
      "`enforce: 'pre'`, and the folders of `root` and `fallback` into `modules`. Take '' out of `extensions`."};
  const SettingsFile& file = checkup.file;
  for (const Setting& setting : file.settings()) {
    const bool is_of_loader = file.scopes().parent(setting.node) == file.root() &&
                              js::find_property(file.root(), "entry") != nullptr &&
                              is_among(setting.name, {"vue", "babel", "eslint", "postcss"});
    const bool is_folder =
        setting.owner.starts_with("resolve") &&
        (setting.name == "root" || (setting.name == "fallback" && js::is(setting.value, js::Kind::array)));
    if (is_of_loader || is_folder || (setting.owner == "module" && setting.name == "preLoaders"))
      checkup.report(setting.node, old);
  }
}

// eslint-loader reads what webpack 4 took away, and stops the build at each finding.
void check_eslint_loader(Checkup& checkup) {
  static constexpr Concern old{"eslint-loader", Stake::build, "eslint-loader does not work with webpack 5.",
                               "Remove its rule, and run ESLint by itself or through eslint-webpack-plugin.",
                               "Take ESLint out of the build"};
  const SettingsFile& file = checkup.file;
  for (const Setting& setting : file.settings()) {
    const js::Node* const rule = file.scopes().parent(setting.node);
    if (setting.name == "loader" && text_of(setting.value) == "eslint-loader" &&
        js::is(file.scopes().parent(rule), js::Kind::array))
      checkup.report(rule, old).remove(rule).drop("eslint-loader").assuming("you run the linter by itself");
    // The switch that `vue init` wrote for its rule.
    if (setting.name == "useEslint" && js::is_boolean(setting.value, true) && checkup.build_mentions("eslint-loader"))
      checkup.report(setting.node, old).replace(setting.value, "false").assuming("you run the linter by itself");
  }
}

}  // namespace

void check_early_webpack(Checkup& checkup) {
  if (checkup.file.tool() != Tool::webpack || !checkup.app.came_from_before("webpack", 4)) return;
  check_mode(checkup);
  check_first_version(checkup);
  check_eslint_loader(checkup);
}

}  // namespace vtc::plan::settings
