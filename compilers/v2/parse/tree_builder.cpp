#include "compilers/v2/parse/tree_builder.h"

#include <algorithm>

#include "common/base/limits.h"
#include "common/base/text.h"
#include "common/html/entities.h"
#include "common/html/tags.h"
#include "common/html/tokenizer.h"
#include "compilers/v2/compile.h"
#include "compilers/v2/diagnostics.h"
#include "compilers/v2/reported_span.h"
#include "compilers/v2/syntax/everyday_code.h"

namespace vtc::v2 {
namespace {

// With the blanks between them.
constexpr std::size_t usual_child_count = 8;

bool may_be_v_slot(std::string_view name) {
  return name.front() == '#' || PackedName(name.substr(0, sizeof "v-slot" - 1)) == "v-slot";
}

// Only a dynamic argument can bring these into a name.
bool has_illegal_character(std::string_view name) {
  for (std::size_t index = 0; index < name.size(); ++index) {
    if (contains("\"'<>/=", name[index]) || js_space_at(name, index) != 0) return true;
  }
  return false;
}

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
  if (!open_.empty() && open_.back()->named_tag == html::NamedTag::p && facts.is_non_phrasing) {
    close_innermost(token.span.end);
  }
  if (facts.can_be_left_open && !open_.empty() && open_.back()->tag == tag) close_innermost(token.span.end);

  Element& element = make_element(token, facts);
  if (!token.attributes.empty()) read_attributes(token, element);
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
  element.span = element.start_tag = token.span;
  element.tag = token.content.in(source_);
  element.parent = innermost();

  element.named_tag = facts.name;
  const bool has_capital = Scanner<byte_class::Range<'A', 'Z'>>::occurs_in(element.tag);
  const bool is_svg = has_capital ? html::vue2::is_svg_tag(element.tag) : facts.is_vue2_svg;
  element.is_reserved_tag = facts.is_vue2_html || is_svg;
  if (element.parent != nullptr) {
    element.ns = element.parent->ns;
    element.is_in_pre = element.parent->is_in_pre;
  }
  if (element.ns == Element::Namespace::html && (is_svg || facts.name == html::NamedTag::math)) {
    element.ns = is_svg ? Element::Namespace::svg : Element::Namespace::math;
  }
  return element;
}

void TreeBuilder::read_attributes(const html::Token& token, Element& element) {
  element.attrs_list.reserve(arena_, token.attributes.size());
  element.attrs_map.reserve(arena_, token.attributes.size());
  NameFilter names;
  bool may_repeat_a_name = false;
  bool has_only_plain_names = true;
  for (const html::Attribute& written : token.attributes) {
    const std::string_view name = written.name.in(source_);
    may_repeat_a_name |= names.add_and_suspect(name);
    has_only_plain_names &= written.is_plain;
    Attribute& attribute =
        *arena_.make<Attribute>(name, written.value.in(source_), written.span, special_of(name), written.is_plain);
    if (written.has_ampersand) attribute.value = decode_value(element, attribute);
    element.attrs_list.push_back(arena_, &attribute);
    element.attrs_map.push_back(arena_, &attribute);
    element.specials |= bit_of(attribute.special);
    if (!is_directive(name)) continue;
    element.may_have_v_slot |= may_be_v_slot(name);
    if (!is_surely_valid(attribute, arena_)) mark_upwards(&element, &Node::has_doubtful_code);
  }
  if (may_repeat_a_name) reader_of(element).index_attributes();
  if (!has_only_plain_names) check_dynamic_arguments(element);
}

std::string_view TreeBuilder::decode_value(const Element& element, const Attribute& attribute) const {
  const bool is_link = element.tag == "a" && attribute.name == "href";
  return html::decode_vue2_attribute(
      arena_, attribute.value, is_link ? options_.should_decode_newlines_for_href : options_.should_decode_newlines);
}

void TreeBuilder::check_dynamic_arguments(const Element& element) {
  for (const Attribute* const attribute : element.attrs_list) {
    const std::string_view name = attribute->name;
    if (AnyOf<'['>::occurs_in(name) && is_directive(name) && has_illegal_character(name)) {
      diagnostics_.error(errors::bad_dynamic_argument, reported_name_span(element, *attribute, name.find('[')));
    }
  }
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
