#include "compilers/v3/parser/whitespace.h"

#include <algorithm>

#include "common/base/buffer.h"
#include "common/base/scan.h"
#include "common/base/text.h"

namespace vtc::v3 {
namespace {

bool is_dropped_between(const Node& before, std::string_view blank, const Node& after) {
  const auto is_markup = [](const Node& node) { return node.is<Element>() || node.is<Comment>(); };
  if (!is_markup(before) || !is_markup(after)) return false;
  return before.is<Comment>() || after.is<Comment>() || AnyOf<'\n', '\r'>::occurs_in(blank);
}

}  // namespace

std::string_view condense(Arena& arena, std::string_view text) {
  if (!Scanner<byte_class::Control>::occurs_in(text) && !has_two_spaces_in_a_row(text)) return text;
  Buffer condensed(arena, text.size());
  for (std::size_t word = 0; word < text.size();) {
    const std::size_t space = Scanner<byte_class::HtmlSpace>::find(text, word);
    condensed << make_span(word, space).in(text);
    if (space != text.size()) condensed << ' ';
    word = AnyBut<byte_class::HtmlSpace>::find(text, space);
  }
  return condensed.view();
}

void condense_children(Arena& arena, List<Node*>& children, Whitespace mode) {
  const bool condenses = mode == Whitespace::condense;
  std::size_t kept = 0;
  for (std::size_t index = 0; index < children.size(); ++index) {
    if (auto* const text = node_cast<Text>(children[index])) {
      if (!AnyBut<byte_class::HtmlSpace>::occurs_in(text->content)) {
        if (index == 0 || index + 1 == children.size()) continue;
        // Texts are never adjacent, so the node before this one was kept.
        if (condenses && is_dropped_between(*children[kept - 1], text->content, *children[index + 1])) continue;
        text->content = " ";
      } else if (condenses) {
        text->content = condense(arena, text->content);
      }
    }
    children[kept++] = children[index];
  }
  children.truncate(kept);
}

void normalize_line_ends(Arena& arena, const List<Node*>& children) {
  for (Node* const child : children) {
    auto* const text = node_cast<Text>(child);
    if (text == nullptr || !contains(text->content, '\r')) continue;
    Buffer normalized(arena, text->content.size());
    for (std::string_view rest = text->content; !rest.empty(); rest.remove_prefix(1)) {
      if (!rest.starts_with("\r\n")) normalized << rest.front();
    }
    text->content = normalized.view();
  }
}

void drop_opening_line_end(const List<Node*>& children) {
  auto* const first = children.empty() ? nullptr : node_cast<Text>(children.front());
  if (first == nullptr) return;
  if (first->content.starts_with("\r\n")) first->content.remove_prefix(1);
  if (first->content.starts_with('\n')) first->content.remove_prefix(1);
}

}  // namespace vtc::v3
