#include "migration/audit/context.h"
#include "migration/audit/facts/keys.h"

namespace vtc::rules::once_with_guard {

static void check(const Attribute& listener, Context& context) {
  if (listener.directive != Directive::on || listener.modifier("once") == nullptr) return;
  if (!listener.element->is_native() && listener.modifier("native") == nullptr) return;
  for (const Modifier& modifier : listener.modifiers) {
    const bool names_button = listener.event() != "click" &&
                              (modifier.name == "left" || modifier.name == "right" || modifier.name == "middle");
    if (!filters_events(modifier.name) && !names_button &&
        !(is_key_event(listener.event()) && names_key(modifier.name)))
      continue;
    context.report(listener.name_span, "an event that `.{}` filters out now uses up `.once`", {modifier.name});
    return;
  }
}

extern constexpr Rule rule{
    .id = "once-with-guard",
    .severity = Severity::warning,
    .summary = ".once is now used up by an event that another modifier filters out",
    .explanation =
        "Vue 2 removes the listener after the handler has run. Vue 3 leaves `.once` to the browser, which removes it "
        "after the first event, even one for another key or target. Keep a flag in the component instead.",
    .vue2 = "waits for the first event that passes the modifiers",
    .vue3 = "stops listening after the first event of any kind",
    .advice = "Remove `.once`, and keep a flag that the handler sets and tests.",
    .example = {R"vue(<input @keydown.esc.once="log('closed')">)vue",
                R"(<input @keydown.esc="on && log('closed'); on = false">)"},
    .on_attribute = check,
};

}  // namespace vtc::rules::once_with_guard
