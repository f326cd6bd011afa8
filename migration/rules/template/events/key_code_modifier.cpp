#include "migration/audit/context.h"
#include "migration/audit/facts/keys.h"
#include "migration/audit/rewriting/key_codes.h"

namespace vtc::rules::key_code_modifier {

static void check(const Attribute& listener, Context& context) {
  if (listener.directive != Directive::on) return;
  for (const Modifier& modifier : listener.modifiers) {
    const int code = key_code_in(modifier.name);
    if (code == 0) continue;
    Draft& draft = context.report(modifier.name_span(), "`.{}` is a key code", {modifier.name});
    if (!may_be_key_event(listener)) {
      draft.severity(Severity::info)
          .behaviour("ignores it on this event", "ignores it")
          .fix("Remove the modifier")
          .remove(modifier.span);
    } else {
      replace_key_code(listener, modifier, code, draft, context);
    }
  }
}

extern constexpr Rule rule{
    .id = "key-code-modifier",
    .severity = Severity::error,
    .summary = "Key codes are no longer modifiers",
    .explanation =
        "Vue 3 compares a modifier only with the name of the key, so the handler never runs. Names work on both "
        "versions. Where a name would match other events than the code did, as a letter does on another keyboard "
        "layout and `keydown` does while an input method composes text (code 229), the fix tests the code in the "
        "handler.",
    .vue2 = "runs the handler for the key with that code",
    .vue3 = "never runs the handler",
    .advice = "Name the key, as in `.enter` or `.page-down`, or test `$event.code` in the handler.",
    .example = {R"vue(<input @keydown.27="log('closed')">)vue", R"vue(<input @keydown.esc="log('closed')">)vue"},
    .on_attribute = check,
};

}  // namespace vtc::rules::key_code_modifier
