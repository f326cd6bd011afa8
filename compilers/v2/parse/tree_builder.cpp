#include "compilers/v2/parse/tree_builder.h"

#include <algorithm>

#include "common/base/limits.h"
#include "common/base/text.h"
#include "common/html/tags.h"
#include "common/html/tokenizer.h"
#include "compilers/v2/compile.h"
#include "compilers/v2/diagnostics.h"
#include "compilers/v2/parse/start_tag.h"

namespace vtc::v2 {
namespace {

// With the blanks between them.
constexpr std::size_t usual_child_count = 8;

bool has_side_effects(const Element& element) {
  if (element.named_tag != html::NamedTag::script) return element.named_tag == html::NamedTag::style;
  const std::string_view type = element.attribute_value(Special::type);
  return type.empty() || type == "text/javascript";
}

}  // namespace

Element* parse_html(std::string_view source, const Options& options, Arena& arena, Diagnostics& diagnostics) {
  return TreeBuilder(source, options, arena, diagnostics).build();
}

TreeBuilder::TreeBuilder(std::string_view source, const Options& options, Arena& arena, Diagnostics& diagnostics)
    : source_(trim_end(source)), options_(options), arena_(arena), diagnostics_(diagnostics) {}

Element* TreeBuilder::build() {
  html::Vue2Tokenizer tokenizer(source_, arena_, diagnostics_);
  tokenizer.start_at(skip_js_space(source_, 0));
  const Span end = make_span(source_.size(), source_.size());
  while (!diagnostics_.refusal()) {
    const Span blank = keeps_whitespace_ ? Span{} : tokenizer.skip_indentation();
    // Closing an element would trim that blank again.
    if (!open_.empty() && tokenizer.skip_end_tag(open_.back()->tag)) {
      close_innermost(tokenizer.position());
      continue;
    }
    if (!blank.empty()) read_blank(blank);
    const html::Token& token = tokenizer.next();
    switch (token.kind) {
      case html::TokenKind::start_tag: read_start_tag(token); break;
      case html::TokenKind::end_tag: read_end_tag(token); break;
      case html::TokenKind::text: read_text(token); break;
      case html::TokenKind::comment: read_comment(token); break;
      case html::TokenKind::raw_text:
        read_text(token);
        close_innermost(tokenizer.next().span.end);
        break;
      case html::TokenKind::trailing_text:
        read_text(token);
        if (open_.empty()) diagnostics_.error(errors::unfinished_tag, end, {token.span.in(source_)});
        close_unclosed(0, token.span.begin);
        return root_;
      case html::TokenKind::end: close_unclosed(0, end.end); return root_;
      default: break;
    }
  }
  return nullptr;
}

void TreeBuilder::read_start_tag(const html::Token& token) {
  const std::string_view tag = token.content.in(source_);
  const html::TagFacts facts = html::facts_of_tag(tag);
  if (!open_.empty() && ends_paragraph(facts, *open_.back())) close_innermost(token.span.end);
  if (!open_.empty() && ends_namesake(tag, facts, *open_.back())) close_innermost(token.span.end);

  Element& element = make_element(token, facts);
  if (!token.attributes.empty()) reader_of(element).read_attributes(token, source_);
  open(element, !token.self_closing && !facts.is_vue2_void);
}

void TreeBuilder::read_end_tag(const html::Token& token) {
  const std::string_view tag = token.content.in(source_);
  for (std::size_t depth = open_.size(); depth > 0; --depth) {
    const std::string_view candidate = open_[depth - 1]->tag;
    if (!is_same_name(candidate, tag) && !equals_ignoring_case(candidate, tag)) continue;
    close_unclosed(depth, token.span.end);
    close_innermost(token.span.end);
    return;
  }
  // As in a browser, these two end tags make an element by themselves.
  if (equals_ignoring_case(tag, "p") || equals_ignoring_case(tag, "br")) {
    open(make_element(token, html::facts_of_tag(tag)), false);
  }
}

Element& TreeBuilder::make_element(const html::Token& token, html::TagFacts facts) {
  Element& element = *arena_.make<Element>();
  name_element(element, token, source_, facts, innermost());
  return element;
}

void TreeBuilder::open(Element& written, bool has_content) {
  if (open_.size() == limits::element_depth) {
    diagnostics_.refuse(limits::elements_too_deep, written.start_tag);
    return;
  }
  written.is_forbidden = has_side_effects(written);
  if (written.is_forbidden) diagnostics_.error(errors::side_effect_tag, written.start_tag, {written.tag});

  Element& element = PackedName(written.tag) == "input" ? reader_of(written).split_by_input_type() : written;
  reader_of(element).read_structure();
  if (element.named_tag == html::NamedTag::pre) keeps_whitespace_ = true;
  if (root_ == nullptr) {
    root_ = &element;
    check_root(element);
  }
  if (has_content) {
    element.children.reserve(arena_, usual_child_count);
    open_.push_back(arena_, &element);
  } else {
    finish(element);
  }
}

void TreeBuilder::close_innermost(std::uint32_t end) {
  Element& element = *open_.back();
  open_.pop_back();
  element.span.end = end;
  finish(element);
}

void TreeBuilder::close_unclosed(std::size_t depth, std::uint32_t end) {
  while (open_.size() > depth) {
    diagnostics_.error(errors::unclosed_element, open_.back()->start_tag, {open_.back()->tag});
    close_innermost(end);
  }
}

}  // namespace vtc::v2
