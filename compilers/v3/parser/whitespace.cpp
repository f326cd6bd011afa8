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
  // A lone space is condensed already.
  using OtherSpace = byte_class::OneOf<'\t', '\n', '\f', '\r'>;
  std::size_t run = find_two_spaces_or<OtherSpace>(text);
  if (run == text.size()) return text;
  Buffer condensed(arena, text.size());
  std::size_t copied = 0;
  for (; run != text.size(); run = find_two_spaces_or<OtherSpace>(text, copied)) {
    const bool follows_space = run > copied && text[run - 1] == ' ';
    condensed.append(make_span(copied, run).in(text), OptionalByte{' ', !follows_space});
    copied = AnyBut<byte_class::HtmlSpace>::find(text, run);
  }
  return (condensed << text.substr(copied)).view();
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
