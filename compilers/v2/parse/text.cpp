#include "compilers/v2/parse/text.h"

#include "compilers/v2/diagnostics.h"
#include "compilers/v2/parse/tree_builder.h"
#include "compilers/v2/syntax/everyday_code.h"
#include "compilers/v2/syntax/interpolation.h"

namespace vtc::v2 {
namespace {

// Vue 2 compares only the text, so the comment `<!-- -->` counts too.
bool ends_in_blank(const Element& element) {
  if (element.children.empty()) return false;
  const Node& last = *element.children.back();
  return last.type == NodeType::text && as_text(last).text == " ";
}

}  // namespace

void TreeBuilder::read_text(const html::Token& token) {
  const bool is_blank = is_blank_text(token, source_);
  if (open_.empty()) {
    if (!is_blank) report_about_root(errors::text_outside_root, token.span, trim(token.span.in(source_)));
    return;
  }
  if (is_blank && !keeps_whitespace_) return read_blank(token.span);
  const std::string_view text = text_of(token, source_, *open_.back(), keeps_whitespace_, options_, arena_);
  if (!text.empty()) add_text(*open_.back(), text, token.span);
}

void TreeBuilder::read_blank(Span span) {
  if (open_.empty() || open_.back()->children.empty()) return;
  if (keeps_blank(span.in(source_), options_)) add_blank(*open_.back(), span);
}

void TreeBuilder::add_blank(Element& parent, Span span) {
  if (ends_in_blank(parent)) return;
  Text& node = *arena_.make<Text>();
  node.type = NodeType::text;
  node.span = span;
  node.text = " ";
  parent.children.push_back(arena_, &node);
}

void TreeBuilder::add_text(Element& parent, std::string_view text, Span span) {
  if (text == " ") return add_blank(parent, span);
  Text& node = *arena_.make<Text>();
  node.span = span;
  node.text = text;
  if (!parent.is_in_pre) node.parts = split_interpolations(arena_, text, options_.delimiters);
  node.type = node.parts.empty() ? NodeType::text : NodeType::interpolated_text;
  if (!is_surely_valid(node.parts)) {
    node.has_doubtful_code = true;
    mark_upwards(&parent, &Node::has_doubtful_code);
  }
  parent.children.push_back(arena_, &node);
}

void TreeBuilder::read_comment(const html::Token& token) {
  if (!options_.comments || open_.empty()) return;
  Text& node = *arena_.make<Text>();
  node.type = NodeType::text;
  node.span = token.span;
  node.text = token.content.in(source_);
  node.is_comment = true;
  open_.back()->children.push_back(arena_, &node);
}

void TreeBuilder::trim_trailing_blanks(Element& element) const {
  if (keeps_whitespace_) return;
  while (ends_in_blank(element)) element.children.pop_back();
}

}  // namespace vtc::v2
