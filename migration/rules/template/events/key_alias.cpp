#include "analysis/project/project.h"
#include "migration/audit/context.h"
#include "migration/audit/facts/keys.h"
#include "migration/audit/rewriting/key_codes.h"

namespace vtc::rules::key_alias {

static void report_alias(const Attribute& listener, const Modifier& modifier, const project::KeyCodeAlias& alias,
                         Context& context) {
  const std::string_view key = key_modifier_for(alias.code, context.arena());
  if (key == modifier.name) return;
  Draft& draft = context.report(modifier.name_span(), "`.{}` is an alias in `Vue.config.keyCodes`", {modifier.name})
                     .related(alias.definition.file, alias.definition.span);
  if (alias.code != 0) replace_key_code(listener, modifier, alias.code, draft, context);
}

static void check(const Attribute& listener, Context& context) {
  if (!is_key_event(listener.event())) return;
  for (const Modifier& modifier : listener.modifiers) {
    if (const auto* alias = context.globals().key_codes.find(modifier.name)) {
      if (alias->code != 0 || !is_standard_key(modifier.name)) report_alias(listener, modifier, *alias, context);
      continue;
    }
    if (!names_key(modifier.name) || key_code_in(modifier.name) != 0 || is_standard_key(modifier.name)) continue;
    context
        .report(modifier.name_span(), "`.{}` names no key: check whether it is an alias in `Vue.config.keyCodes`",
                {modifier.name})
        .possible();
  }
}

extern constexpr Rule rule{
    .id = "key-alias",
    .severity = Severity::warning,
    .summary = "Aliases from Vue.config.keyCodes are gone",
    .explanation =
        "Vue 3 compares a modifier only with the kebab-case name of the key. One that names no key was most likely an "
        "alias, and now keeps the handler from running.",
    .vue2 = "looks the name up in `Vue.config.keyCodes`",
    .vue3 = "never runs the handler",
    .advice = "Name the key as `KeyboardEvent.key` does, in kebab case, or test the event in the handler.",
    .example = {R"vue(<input @keydown.help="log('help')">)vue", R"vue(<input @keydown.f1="log('help')">)vue"},
    .on_attribute = check,
};

}  // namespace vtc::rules::key_alias
