// ESLint's presets, parser and rules, as eslint-plugin-vue 9 and later take them.
#include "migration/plan/settings/checks.h"

namespace vtc::plan::settings {
namespace {

struct LintRule {
  std::string_view name;
  std::string_view successor;
};

constexpr LintRule gone_lint_rules[] = {
    {"vue/experimental-script-setup-vars"},
    {"vue/name-property-casing", "vue/component-definition-name-casing"},
    {"vue/no-confusing-v-for-v-if", "vue/no-use-v-if-with-v-for"},
    {"vue/no-unregistered-components", "vue/no-undef-components"},
};

// Up to version 9 the plain names of `plugin:vue/` are for Vue 2; from 10 on, and under `flat/`, they are for Vue 3.
std::string vue3_preset(std::string_view preset, const Application& app) {
  const bool has_new_names = app.has("eslint-plugin-vue") && app.gets("eslint-plugin-vue", 10);
  const std::string_view start = preset.substr(0, preset.find('/') + 1);
  if (start != "plugin:vue/" && start != "flat/") return {};
  std::string_view level = preset.substr(start.size());
  const bool names_vue2 = level.starts_with("vue2-");
  if (names_vue2) level.remove_prefix(level.find('-') + 1);
  if (!level.starts_with("essential") && !level.starts_with("strongly-recommended") &&
      !level.starts_with("recommended"))
    return {};
  if (start == "flat/" || has_new_names) return names_vue2 ? filled("{0}{1}", {start, level}) : "";
  return filled("{0}vue3-{1}", {start, level});
}

void check_lint_name(const js::Node* string, Checkup& checkup) {
  static constexpr Concern preset{"eslint-preset", Stake::tooling, "ESLint checks for Vue 2, by `{0}`.", "Use `{1}`.",
                                  "Lint by `{1}`"};
  static constexpr Concern parser{"eslint-parser", Stake::tooling, "babel-eslint does not work with ESLint 8.",
                                  "Use @babel/eslint-parser.", "Let ESLint parse with @babel/eslint-parser"};
  const Application& app = checkup.app;
  const std::string_view text = text_of(string);
  if (const std::string successor = vue3_preset(text, app); !successor.empty())
    checkup.report(string, preset, {text, successor}).replace_string(string, successor);
  // The new parser reads Babel's own configuration, and needs Babel 7.
  const bool has_babel = std::any_of(app.places.begin(), app.places.end(),
                                     [](const SettingsPlace& place) { return place.tool == Tool::babel; });
  const bool can_move = has_babel && (app.has("@vue/cli-plugin-babel") || app.has("@babel/core"));
  if (text != "babel-eslint" ||
      !(app.is_being_switched ? can_move : app.layout().major_of("eslint") >= 8 || !app.has(text)))
    return;
  Mend& mend = checkup.report(string, parser).replace_string(string, "@babel/eslint-parser");
  mend.want("@babel/eslint-parser").drop(text);
  if (!app.has("@babel/core")) mend.want("@babel/core", "^7.12.16");
}

void check_lint_rule(const Setting& setting, Checkup& checkup) {
  static constexpr Concern gone{"eslint-rule", Stake::tooling, "eslint-plugin-vue no longer has `{0}`.", "{1}",
                                "Replace the rule `{0}`"};
  static constexpr Concern option{
      "eslint-rule", Stake::tooling, "`vue/max-attributes-per-line` no longer takes `allowFirstLine`.",
      "Remove it. `vue/first-attribute-linebreak` checks that.", "Remove the option `allowFirstLine`"};
  const js::Node* const object = checkup.file.scopes().parent(setting.node);
  if (setting.name == "allowFirstLine") checkup.report(setting.node, option).remove(setting.node);
  const LintRule* const rule = row_named(gone_lint_rules, setting.name);
  if (rule == nullptr) return;
  const bool can_rename = !rule->successor.empty() && js::find_property(object, rule->successor) == nullptr;
  Mend& mend = checkup.report(setting.node, gone,
                              {rule->name, can_rename ? filled("Use `{0}`.", {rule->successor}) : "Remove it."});
  can_rename ? mend.rename(setting.node, rule->successor) : mend.remove(setting.node);
}

}  // namespace

void check_eslint(Checkup& checkup) {
  static constexpr Concern new_rule{"eslint-rule", Stake::tooling, "", "",
                                    "Turn off `vue/multi-word-component-names`, which is new in the presets"};
  const SettingsFile& file = checkup.file;
  const Application& app = checkup.app;
  for (const js::Node* node : file.nodes()) check_lint_name(node, checkup);
  if (!app.gets("eslint-plugin-vue", 8)) return;
  for (const Setting& setting : file.settings()) check_lint_rule(setting, checkup);
  if (app.is_being_switched && app.came_from_before("eslint-plugin-vue", 8) &&
      contains(file.code(), "plugin:vue/vue3-") && !contains(file.code(), "multi-word-component-names")) {
    Mend& mend = checkup.report(file.root(), new_rule);
    mend.set(file.root(), "rules.vue/multi-word-component-names", mend.string("off"));
  }
}

}  // namespace vtc::plan::settings
