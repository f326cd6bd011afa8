// What tsconfig.json and jsconfig.json say about Vue.
#include "migration/plan/settings/checks.h"

namespace vtc::plan::settings {

void check_tsconfig(Checkup& checkup) {
  static constexpr Concern target{"tsconfig-target", Stake::tooling, "Templates are type-checked for Vue 2.",
                                  "Remove `vueCompilerOptions.{0}`.", "Type-check templates for Vue 3"};
  static constexpr Concern types{"tsconfig-types", Stake::build, "The types `{0}` are of Vue 2.",
                                 "Take them out of `types`.", "Take `{0}` out of `types`"};
  static constexpr Concern libraries{"tsconfig-libraries", Stake::build, "", "",
                                     "Skip the check of the libraries' own types"};
  const SettingsFile& file = checkup.file;
  for (const Setting& setting : file.settings()) {
    const bool is_old_target = setting.name == "target" && contains(file.code(setting.value).substr(0, 2), '2');
    if (setting.owner == "vueCompilerOptions" && (is_old_target || setting.name == "experimentalCompatMode"))
      checkup.report(setting.node, target, {setting.name}).remove_with_holder(setting.node);
  }
  for (const js::Node* item : js::items_of(file.at(file.root(), {"compilerOptions", "types"}))) {
    const std::string_view name = text_of(item);
    if (name.starts_with("element-ui") || name.starts_with("@vue/composition-api") ||
        name.starts_with("unplugin-vue2-script-setup") || name.starts_with("vue-tsx-support") ||
        name.starts_with("vue/types"))
      checkup.report(item, types, {name}).remove(item);
  }
  // Those of the new libraries assume options, and each other's versions, that the project need not have.
  const js::Node* const options = file.at(file.root(), {"compilerOptions"});
  if (checkup.app.is_being_switched && checkup.app.has("typescript") && options != nullptr &&
      js::find_property(options, "skipLibCheck") == nullptr && js::find_property(file.root(), "extends") == nullptr &&
      contains(file.path(), "tsconfig."))
    checkup.report(options, libraries).set(options, "skipLibCheck", "true");
}

}  // namespace vtc::plan::settings
