#include "optimize/placement.h"

namespace vtc::optimize {
namespace {

Span joined(Span one, Span other) { return {std::min(one.begin, other.begin), std::max(one.end, other.end)}; }

// Edits write line ends as the whole file has them, which a part of it may not show.
std::string_view result_of(std::string_view text, Span span, const List<Edit>& edits, Arena& arena) {
  const std::string edited = source::EditedText(text, {edits.begin(), edits.size()}).take_text();
  return arena.copy(make_span(span.begin, edited.size() - (text.size() - span.end)).in(edited));
}

}  // namespace

Placer::Placer(const audit::Context& context, const audit::PathNames& names)
    : context_(&context), names_(&names), origin_(context.document().origin_at(context.model().span.begin)) {
  if (origin_ != nullptr) editor_.emplace(*origin_, context.arena());
}

bool Placer::is_in_template(const Edit& edit) const {
  return edit.file == context_->file() && context_->model().span.contains(edit.span);
}

List<Edit> Placer::template_edits(const Proposal& proposal) const {
  List<Edit> edits;
  for (const Edit& edit : proposal.fix.fix().edits) {
    if (is_in_template(edit)) edits.push_back(context_->arena(), edit);
  }
  source::sort_edits({edits.begin(), edits.size()});
  return edits;
}

bool Placer::place(Proposal& proposal) {
  Arena& arena = context_->arena();
  List<Edit> edits = template_edits(proposal);
  Span span = proposal.span;
  for (const Edit& edit : edits) span = joined(span, edit.span);
  proposal.reach = joined(span, proposal.element->span);
  const bool is_elsewhere = origin_ != nullptr && !origin_->file.empty();
  if (is_elsewhere) proposal.doubt("No other component uses this template.");
  if (origin_ != nullptr) {
    span = origin_->locate(span);
    proposal.reach = origin_->locate(proposal.reach);
  }
  if (origin_ != nullptr && !edits.empty()) {
    const std::optional<source::RestatedEdits> restated = editor_->restate({edits.begin(), edits.size()});
    if (!restated) return false;
    edits = restated->edits.clone(arena);
    for (const Edit& edit : edits) span = joined(span, edit.span);
  }
  proposal.file = arena.copy(names_->shown(is_elsewhere ? origin_->file : context_->file()));
  proposal.span = span;
  proposal.original = span.in(text());
  proposal.result = result_of(text(), span, edits, arena);

  for (Edit& edit : edits) edit.file = proposal.file;
  for (const Edit& edit : proposal.fix.fix().edits) {
    if (!is_in_template(edit)) edits.push_back(arena, {arena.copy(names_->shown(edit.file)), edit.span, edit.text});
  }
  source::sort_edits({edits.begin(), edits.size()});
  proposal.edits = edits;
  return true;
}

}  // namespace vtc::optimize
