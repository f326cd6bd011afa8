// vue-loader 17 in a configuration of webpack itself.
#include "migration/plan/settings/checks.h"
#include "migration/plan/settings/webpack/additions.h"

namespace vtc::plan::settings {
namespace {

void check_plugin_path(const js::Node* request, Checkup& checkup) {
  static constexpr Concern moved{"vue-loader-plugin", Stake::build, "vue-loader 17 has no `lib/plugin`.",
                                 "Import `{ VueLoaderPlugin }` from `vue-loader`.",
                                 "Import VueLoaderPlugin from vue-loader itself"};
  const SettingsFile& file = checkup.file;
  Mend& mend = checkup.report(request, moved).replace_string(request, "vue-loader");
  const auto named = [&mend](std::string_view local, std::string_view renames) {
    return mend.editor().braces(local == "VueLoaderPlugin" ? local
                                                           : mend.code("VueLoaderPlugin{0}{1}", {renames, local}));
  };
  const js::Node* const user = file.scopes().user(request);
  const auto* const import = js::as<js::ModuleDeclaration>(user);
  const auto* const variable = js::as<js::Declarator>(file.scopes().user(user));
  if (import != nullptr && import->specifiers.size() == 1) {
    mend.replace(import->specifiers.front().span, named(import->specifiers.front().alias, " as "));
  } else if (variable != nullptr && !js::name_of(variable->target).empty()) {
    mend.replace(variable->target, named(js::name_of(variable->target), ": "));
  } else if (import == nullptr) {
    mend.replace(Span{user->span.end, user->span.end}, ".VueLoaderPlugin");
  } else {
    mend.give_up();
  }
}

void check_old_loader_options(Checkup& checkup) {
  static constexpr Concern gone{"vue-loader-options", Stake::build, "vue-loader 17 ignores its `{0}` option.",
                                "The blocks of a .vue file go through the rules for files of their language: add those "
                                "to `module.rules`, and remove the option."};
  const SettingsFile& file = checkup.file;
  const js::Node* const rule = file.scopes().parent(file.scopes().user(vue_loader_name(file)));
  const js::Node* const options =
      file.path().find("vue-loader.") != std::string::npos ? file.root() : file.at(rule, {"options"});
  for (const std::string_view name :
       {"loaders", "preLoaders", "postLoaders", "postcss", "extractCSS", "cssModules", "transformToRequire"}) {
    if (const js::Property* option = js::find_property(options, name)) checkup.report(option, gone, {name});
  }
}

}  // namespace

void check_vue_loader(Checkup& checkup) {
  static constexpr Concern no_plugin{"vue-loader-plugin", Stake::build, "vue-loader needs its plugin.",
                                     "Add `new VueLoaderPlugin()` of `vue-loader` to `plugins`.",
                                     "Add VueLoaderPlugin"};
  static constexpr Concern no_flags{"vue-feature-flags", Stake::behaviour,
                                    "The build does not define Vue's feature flags.",
                                    "Define `__VUE_OPTIONS_API__`, `__VUE_PROD_DEVTOOLS__` and "
                                    "`__VUE_PROD_HYDRATION_MISMATCH_DETAILS__` with webpack's DefinePlugin.",
                                    "Define Vue's feature flags"};
  static constexpr Concern old_webpack{
      "webpack-version", Stake::build, "This configuration is written for webpack 3 or earlier.",
      "Set `mode` to 'development' or 'production'. Give each loader its full name, list them under `module.rules`, "
      "and "
      "move a loader's top-level options into its rule. A script that starts the development server needs the API of "
      "webpack-dev-server 4."};
  const SettingsFile& file = checkup.file;
  for (const js::Node* node : file.nodes()) {
    if (text_of(node).starts_with("vue-loader/lib/plugin")) check_plugin_path(node, checkup);
  }
  if (file.tool() != Tool::webpack) return;
  check_old_loader_options(checkup);
  if (checkup.app.came_from_before("webpack", 4) && js::find_property(file.root(), "entry") != nullptr &&
      !checkup.build_mentions("mode:"))
    checkup.report(file.root(), old_webpack);
  if (!takes_additions(checkup)) return;
  const js::Node* const loader = vue_loader_name(file);
  if (!checkup.build_mentions("VueLoaderPlugin") && !checkup.build_mentions("vue-loader/lib/plugin")) {
    Mend& mend = checkup.report(loader, no_plugin);
    add_to_plugins(mend, filled("new {0}()", {mend.import_name("vue-loader", "vueLoader", "VueLoaderPlugin")}), file);
  }
  if (checkup.app.layout().vue_major == 2 && !checkup.build_mentions("__VUE_OPTIONS_API__")) {
    Mend& mend = checkup.report(loader, no_flags);
    const std::string_view flags = mend.editor().block({file.arena(),
                                                        {"__VUE_OPTIONS_API__: true", "__VUE_PROD_DEVTOOLS__: false",
                                                         "__VUE_PROD_HYDRATION_MISMATCH_DETAILS__: false"}});
    add_webpack_plugin(mend, "DefinePlugin", "", flags, file);
  }
}

}  // namespace vtc::plan::settings
