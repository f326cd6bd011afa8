#include "migration/audit/library/report.h"

#include <algorithm>

namespace vtc::audit {

Draft& report_change(Context& context, const UsedLibrary& library, const catalogue::Change& change, Span span,
                     std::string_view message) {
  Draft& draft = context.report(span, message);
  const bool asks = !change.check.empty() && !change.ends_name() && change.values.empty() && change.keys.empty();
  if (asks || change.drops) draft.severity(Severity::warning);
  if (const std::optional<Severity> severity = severity_named(change.severity)) draft.severity(*severity);
  if (!change.advice.empty() || !change.check.empty())
    draft.advice(change.advice.empty() ? change.check : change.advice);
  return asks || !may_fix(library, change) ? doubt(draft, library) : draft;
}

Draft& doubt(Draft& draft, const UsedLibrary& library) {
  const Severity worst = library.is_switched ? Severity::info : Severity::warning;
  return draft.possible().severity(std::min(draft.finding.severity, worst));
}

FixDraft& library_fix(const Context& context, const UsedLibrary& library) {
  const std::string_view description = context.format("Write it for {}", {library.successor()});
  return context.arena().make<FixDraft>(&context.arena(), context.file(), description)->vue3_only();
}

FixDraft& library_fix(const Context& context, const LibraryTag& tag) {
  FixDraft& fix = library_fix(context, tag.library);
  const catalogue::Change* const change = tag.choose(tag.entry->change, context);
  const bool is_renamed = change != nullptr && (!change->to.empty() || change->unwraps);
  return is_renamed ? fix.together_at(tag.element->tag_span().begin) : fix;
}

std::string_view change_message(const Context& context, const UsedLibrary& library, const catalogue::Change& change,
                                std::string_view subject, std::string_view successor) {
  if (!successor.empty()) return context.format("{} is `{}` in {}", {subject, successor, library.successor()});
  const bool is_gone = change.ends_name() && !change.is_ambiguous;
  return context.format(is_gone ? "{} is gone from {}" : "{} works differently in {}", {subject, library.successor()});
}

}  // namespace vtc::audit
