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
                                "to `module.rules`, and remove the option.",
                                "Remove vue-loader's `{0}`"};
  const SettingsFile& file = checkup.file;
  const js::Node* const options =
      holds_vue_loader_options(file.path()) ? file.root() : options_of_loader(loader_name(file, "vue-loader"), file);
  for (const std::string_view name :
       {"loaders", "preLoaders", "postLoaders", "postcss", "extractCSS", "cssModules", "transformToRequire"}) {
    const js::Property* const option = js::find_property(options, name);
    if (option == nullptr) continue;
    Mend& mend = checkup.report(option, gone, {name});
    const bool is_empty = js::is(option->value, js::Kind::object) && js::items_of(option->value).empty();
    // `vue init` wrote one helper for this option and for the rules.
    if (is_empty || (method_of(option->value) == "cssLoaders" && checkup.build_mentions(".styleLoaders(")))
      mend.remove(option);
    if (name == "transformToRequire") mend.rename(option, "transformAssetUrls");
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
  const SettingsFile& file = checkup.file;
  for (const js::Node* node : file.nodes()) {
    if (text_of(node).starts_with("vue-loader/lib/plugin")) check_plugin_path(node, checkup);
  }
  if (file.tool() != Tool::webpack || !checkup.app.gets("vue-loader", 15)) return;
  check_old_loader_options(checkup);
  if (!takes_additions(checkup)) return;
  const js::Node* const loader = loader_name(file, "vue-loader");
  if (!checkup.build_mentions("VueLoaderPlugin") && !checkup.build_mentions("vue-loader/lib/plugin")) {
    Mend& mend = checkup.report(loader, no_plugin);
    add_to_plugins(mend, filled("new {0}()", {mend.import_name("vue-loader", "VueLoaderPlugin", true)}), file);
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
