#include "analysis/audit/context.h"
#include "analysis/audit/facts/keys.h"

namespace vtc::audit::rules::key_alias {

static void check(const Attribute& listener, Context& context) {
  if (!is_key_event(listener.event())) return;
  for (const Modifier& modifier : listener.modifiers) {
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
    .example = {R"vue(<input @keydown.help="log('help')">)vue", R"vue(<input @keydown.f1="log('help')">)vue"},
    .on_attribute = check,
};

}  // namespace vtc::audit::rules::key_alias
