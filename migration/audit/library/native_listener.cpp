#include "migration/audit/library/native_listener.h"

#include <algorithm>

#include "common/js/query.h"

namespace vtc::audit {

bool reads_arguments(const Attribute& listener) {
  const js::Node* const handler = listener.value_syntax();
  if (handler == nullptr) return false;
  if (const auto* const function = js::as<js::Function>(handler)) return !function->parameters.empty();
  const List<Reference>& names = listener.expression->references;
  return js::is_path(handler) || std::any_of(names.begin(), names.end(), [](const Reference& name) {
           return name.name == "$event" || name.name == "arguments";
         });
}

void report_native_listener(const Attribute& listener, const LibraryTag& tag, FixDraft& removal, Context& context) {
  const Span place = listener.modifier("native")->name_span();
  const catalogue::Match native = tag.find(tag.entry->native, listener.event(), context);
  // Without the modifier, the listener would be taken for one of the old component's own event, and be rewritten.
  const catalogue::Match event = tag.find(tag.entry->events, listener.event(), context);
  const bool passes_for_event = event && !event->is_silent() && event->check.empty();
  const bool uses_event = reads_arguments(listener) || listener.modifiers.size() > 1;
  const bool needs_person =
      passes_for_event || (native && (!native->advice.empty() || (!native->check.empty() && uses_event)));
  if (!needs_person && (!native || native->assuming.empty())) {
    context.report(place, "`.native` is no longer needed")
        .severity(Severity::info)
        .behaviour("hears the DOM event", "hears the DOM event")
        .fix(removal);
    return;
  }
  Draft& draft = context.report(place, "`.native` is ignored, and in {} <{}> treats a listener for `{}` in its own way",
                                {tag.library.successor(), tag.element->tag, listener.event()});
  const std::string_view advice = !native ? "" : native->advice.empty() ? native->check : native->advice;
  draft.advice(advice.empty() ? "Listen on an element around the component." : advice);
  if (!needs_person) draft.severity(Severity::warning).fix(removal.assuming(native->assuming));
}

}  // namespace vtc::audit
