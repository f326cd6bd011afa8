// Jest's transform for .vue files, and the environment that components need.
#include "migration/plan/settings/checks.h"

namespace vtc::plan::settings {

void check_jest(Checkup& checkup) {
  static constexpr Concern transform{"jest-transform", Stake::tooling, "{0} compiles components for Vue 2.",
                                     "Use @vue/vue3-jest.", "Compile components for tests with @vue/vue3-jest"};
  static constexpr Concern environment{"jest-environment", Stake::tooling,
                                       "From version 27 on, Jest has no DOM unless it is asked for one.",
                                       "Set `testEnvironment` to 'jsdom'.", "Keep a DOM in Jest's tests"};
  static constexpr Concern conditions{"jest-conditions", Stake::tooling,
                                      "Jest loads the browser's build of Vue's test utilities.",
                                      "Set `testEnvironmentOptions.customExportConditions` to ['node', 'node-addons'].",
                                      "Let Jest load Vue's builds for Node"};
  const SettingsFile& file = checkup.file;
  const Application& app = checkup.app;
  for (const js::Node* node : file.nodes()) {
    std::string_view name = text_of(node);
    if (contains(name, "node_modules/"))
      name.remove_prefix(name.rfind("node_modules/") + std::string_view("node_modules/").size());
    // The new transform still reads its options under the old name.
    const auto* const property = js::as<js::Property>(file.scopes().parent(node));
    if ((property != nullptr && property->key == node) ||
        (name != "@vue/vue2-jest" && (name != "vue-jest" || app.layout().major_of(name) == 5)))
      continue;
    checkup.report(node, transform, {name}).replace_string(node, "@vue/vue3-jest");
  }
  if (file.root() == nullptr || app.layout().vue_major != 2) return;
  const bool had_dom = (app.came_from_before("jest", 27) && app.gets("jest", 27)) ||
                       app.came_from_before("@vue/cli-plugin-unit-jest", 5);
  if (had_dom && file.at(file.root(), {"preset"}) == nullptr && file.at(file.root(), {"testEnvironment"}) == nullptr) {
    Mend& mend = checkup.report(file.root(), environment);
    mend.set(file.root(), "testEnvironment", mend.string("jsdom"));
  }
  if (app.has("jest") && app.gets("jest", 28) && !contains(file.code(), "customExportConditions")) {
    Mend& mend = checkup.report(file.root(), conditions);
    mend.set(file.root(), "testEnvironmentOptions.customExportConditions", mend.code("['node', 'node-addons']"));
  }
}

}  // namespace vtc::plan::settings
