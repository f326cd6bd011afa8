// Ant Design Vue 4 makes its styles in the browser, so a build can no longer give it a theme.
#include "migration/plan/settings/checks.h"

namespace vtc::plan::settings {

void check_antd_theme(Checkup& checkup) {
  static constexpr Concern variables{
      "antd-theme", Stake::behaviour, "`modifyVars` no longer changes Ant Design Vue's components.",
      "Give the same values to <a-config-provider> around the root component's content, as in "
      "`:theme=\"{ token: { colorPrimary, colorLink, borderRadius, fontSize } }\"`, with lengths as numbers. Keep "
      "`modifyVars` if your own styles use the variables."};
  static constexpr Concern switcher{
      "antd-theme-switch", Stake::behaviour, "{0} no longer changes the colours of Ant Design Vue's components.",
      "Compute `theme` of <a-config-provider> from the chosen colour, as `{ token: { colorPrimary } }`, and add "
      "`algorithm: theme.darkAlgorithm` for a dark mode. Keep the plugin if your own styles need it."};
  const Application& app = checkup.app;
  if (!app.has("ant-design-vue") || !app.came_from_before("ant-design-vue", 4) || app.needs.sets_antd_theme) return;
  const SettingsFile& file = checkup.file;
  for (const Setting& setting : file.settings()) {
    const bool is_empty = js::is(setting.value, js::Kind::object) && js::items_of(setting.value).empty();
    if (setting.name == "modifyVars" && !is_empty) checkup.report(setting.node, variables);
  }
  for (const auto& [name, declaration] : file.scopes().top_level()) {
    const std::string_view plugin = file.imported(*declaration).request;
    if (is_among(plugin, {"webpack-theme-color-replacer", "antd-theme-webpack-plugin", "vite-plugin-theme"}) &&
        !declaration->references.empty())
      checkup.report(declaration->references.front(), switcher, {plugin});
  }
}

}  // namespace vtc::plan::settings
