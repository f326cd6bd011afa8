#include "migration/audit/facts/blank_gap.h"

namespace vtc::audit {
namespace {

bool spans_lines(std::string_view blank) { return blank.find_first_of("\r\n") != std::string_view::npos; }

}  // namespace

bool vue2_keeps_blank(std::string_view blank, const Context& context) {
  const project::WhitespaceMode mode = context.vue2_whitespace();
  return mode == project::WhitespaceMode::preserve ||
         (mode == project::WhitespaceMode::condense && !spans_lines(blank));
}

BlankGap gap_beside(const Element& element, Side side, const Context& context) {
  const auto step = [side](const Node* node) { return side == Side::start ? node->previous : node->next; };
  BlankGap gap;
  bool is_dropped_by_vue3 = false;
  for (gap.beyond = step(&element); gap.beyond != nullptr && !is_content(gap.beyond); gap.beyond = step(gap.beyond)) {
    const Text* const blank = as_text(gap.beyond);
    is_dropped_by_vue3 = is_dropped_by_vue3 || blank == nullptr || spans_lines(blank->content);
    if (blank == nullptr) continue;
    gap.blanks.push_back(context.arena(), blank);
    gap.shows_on_vue2 = gap.shows_on_vue2 || vue2_keeps_blank(blank->content, context);
  }
  gap.shows_on_vue3 = !gap.blanks.empty() && !is_dropped_by_vue3;
  return gap;
}

}  // namespace vtc::audit
