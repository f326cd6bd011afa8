#include "common/base/text.h"

#include "common/base/scan.h"
#include "common/html/entities.h"
#include "compilers/v2/diagnostics.h"
#include "compilers/v2/parse/tree_builder.h"
#include "compilers/v2/syntax/everyday_code.h"
#include "compilers/v2/syntax/interpolation.h"
#include "compilers/v2/syntax/whitespace.h"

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
  std::string_view text = token.span.in(source_);
  const bool is_blank =
      skip_js_space(source_, AnyBut<byte_class::HtmlSpace>::find(source_, token.span.begin)) >= token.span.end;
  if (open_.empty()) {
    if (!is_blank) report_about_root(errors::text_outside_root, token.span, trim(text));
    return;
  }
  Element& parent = *open_.back();
  if (is_blank && !keeps_whitespace_) return read_blank(token.span);
  // <Script> and <STYLE> hold raw text too, yet theirs is decoded.
  const bool may_have_reference = token.has_ampersand || token.kind == html::TokenKind::raw_text;
  if (may_have_reference && parent.tag != "script" && parent.tag != "style") text = html::decode_text(arena_, text);
  if (options_.whitespace == Whitespace::condense && !keeps_whitespace_) text = collapse_html_space(arena_, text);
  if (!text.empty()) add_text(parent, text, token.span);
}

void TreeBuilder::read_blank(Span span) {
  if (!open_.empty() && keeps_blank(*open_.back(), span.in(source_))) add_blank(*open_.back(), span);
}

bool TreeBuilder::keeps_blank(const Element& parent, std::string_view blank) const {
  if (parent.children.empty()) return false;
  if (!options_.whitespace) return options_.preserve_whitespace;
  return options_.whitespace == Whitespace::preserve || !AnyOf<'\n', '\r'>::occurs_in(blank);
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
