// The options of vue.config.js itself.
#include "migration/plan/settings/checks.h"
#include "migration/plan/settings/webpack/additions.h"

namespace vtc::plan::settings {
namespace {

void check_css_modules_option(const js::Property& option, Checkup& checkup) {
  static constexpr Concern gone{
      "vue-cli-css-modules", Stake::build, "Vue CLI 5 has no `css.{0}`.",
      "To make a module of every stylesheet, set `css.loaderOptions.css.modules.auto` to `() => true`.",
      "Replace `css.{0}`, which Vue CLI 5 lacks"};
  const std::string_view name = js::key_of(option);
  if (!is_among(name, {"modules", "requireModuleExtension"})) return;
  Mend& mend = checkup.report(&option, gone, {name});
  if (js::is_boolean(option.value, name != "modules")) {
    mend.remove(&option);
  } else if (js::is(option.value, js::Kind::boolean) && !checkup.file.is_data()) {
    mend.move(&option, "loaderOptions.css.modules.auto", "() => true");
  }
}

// The errors of a shared configuration that fails to load stop the build even as warnings.
bool has_shared_lint_rules(const Application& app) {
  const auto& packages = app.layout().dependencies;
  return std::any_of(packages.begin(), packages.end(),
                     [](const auto& each) { return contains(each.first, "eslint-config"); });
}

// Vue 3's rules report what is still to be done by hand, and that must not keep the application from starting.
void check_lint_on_save(Checkup& checkup) {
  static constexpr Concern fatal{"lint-on-save", Stake::build, "", "",
                                 "Keep the linter from failing the build: `lintOnSave: {0}`"};
  const SettingsFile& file = checkup.file;
  if (!checkup.app.is_being_switched || !checkup.app.has("@vue/cli-plugin-eslint")) return;
  const js::Node* const value = js::property_value(file.root(), "lintOnSave");
  const bool turns_off = has_shared_lint_rules(checkup.app);
  if (js::is_boolean(value, false) || (value != nullptr && !turns_off && contains(file.code(value), "warning"))) return;
  // `true` already makes warnings of errors, and that is what a comparison gives.
  const auto* const test = js::as<js::Binary>(file.follow(value));
  const bool is_boolean = js::is_boolean(value, true) ||
                          (test != nullptr && test->op >= js::Token::equal && test->op <= js::Token::strict_not_equal);
  if (is_boolean && !turns_off) return;
  Mend& mend = checkup.report(file.root(), fatal, {turns_off ? "false" : "'warning'"});
  mend.set(file.root(), "lintOnSave", turns_off ? "false" : mend.string("warning"))
      .assuming("you run the linter by itself, and put `lintOnSave` back once it passes");
}

// @vue/cli-plugin-pwa 5 has Workbox 6, where it had 3 or 4.
void check_workbox(Checkup& checkup) {
  static constexpr Concern gone{"workbox-options", Stake::build, "Workbox 6 has no `{0}` option.", "Remove it.",
                                "Remove Workbox's `{0}`"};
  static constexpr Concern manifest{
      "workbox-manifest", Stake::build,
      "Workbox 6 puts the list of files where the service worker names `self.__WB_MANIFEST`.",
      "In the file that `swSrc` names, import `precacheAndRoute` from workbox-precaching and call it with "
      "`self.__WB_MANIFEST`. There is no global `workbox` any more."};
  const SettingsFile& file = checkup.file;
  for (const Setting& setting : file.settings()) {
    if (setting.owner != "workboxOptions") continue;
    if (is_among(setting.name, {"importWorkboxFrom", "importsDirectory", "precacheManifestFilename"}))
      checkup.report(setting.node, gone, {setting.name}).remove(setting.node);
    const FileContent worker =
        setting.name == "swSrc" ? checkup.files.read(file.path_in(setting.value)) : FileContent();
    if (!worker.text.empty() && !contains(worker.text, "__WB_MANIFEST")) checkup.report(setting.node, manifest);
  }
}

void check_transpiled(Checkup& checkup) {
  static constexpr Concern needless{"transpile-vuetify", Stake::tooling, "", "",
                                    "Stop transpiling Vuetify, which comes compiled now"};
  if (!checkup.app.is_being_switched) return;
  for (const js::Node* item : js::items_of(checkup.file.at(checkup.file.root(), {"transpileDependencies"}))) {
    if (text_of(item) == "vuetify") checkup.report(item, needless).remove(item);
  }
}

}  // namespace

void check_vue_cli(Checkup& checkup) {
  static constexpr Concern base_url{"vue-cli-base-url", Stake::build, "Vue CLI 5 has no `baseUrl`.",
                                    "Use `publicPath`.", "Rename `baseUrl` to `publicPath`"};
  const SettingsFile& file = checkup.file;
  if (file.tool() != Tool::vue_cli || !takes_additions(checkup)) return;
  if (const js::Property* old = js::find_property(file.root(), "baseUrl")) {
    Mend& mend = checkup.report(old, base_url);
    js::find_property(file.root(), "publicPath") != nullptr ? mend.remove(old) : mend.rename(old, "publicPath");
  }
  for (const js::Node* item : js::items_of(file.at(file.root(), {"css"}))) {
    if (const auto* option = js::as<js::Property>(item)) check_css_modules_option(*option, checkup);
  }
  check_lint_on_save(checkup);
  check_workbox(checkup);
  check_transpiled(checkup);
}

}  // namespace vtc::plan::settings
