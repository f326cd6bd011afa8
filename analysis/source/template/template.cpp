#include "analysis/source/template/template.h"

#include <utility>

#include "analysis/source/template/attribute_name.h"
#include "analysis/source/template/code_reader.h"
#include "common/base/limits.h"
#include "common/base/scan.h"
#include "common/base/text.h"
#include "common/html/tags.h"
#include "common/sfc/template_text.h"

namespace vtc::source {
namespace {

TagKind classify_tag(const Element& element) {
  if (element.is != nullptr) return TagKind::component;
  if (element.tag == "template") return TagKind::template_tag;
  if (element.tag == "slot") return TagKind::slot_outlet;
  const html::TagFacts facts = html::facts_of_tag(element.tag);
  const bool is_native =
      facts.is_vue2_html ||
      (facts.is_vue3_native && (element.is_foreign || html::vue3::is_html_tag(element.tag) ||
                                (html::vue2::is_svg_tag(element.tag) && html::vue3::is_svg_tag(element.tag))));
  return is_native ? TagKind::native : TagKind::component;
}

void note_special_attribute(Element& element, const Attribute& attribute) {
  switch (attribute.directive) {
    case Directive::v_if:
    case Directive::v_else_if:
    case Directive::v_else: element.branch = &attribute; return;
    case Directive::v_for: element.loop = &attribute; return;
    case Directive::slot: element.v_slot = &attribute; return;
    default: break;
  }
  if (attribute.sets("slot")) element.slot = &attribute;
  if (attribute.sets("key")) element.key = &attribute;
  if (attribute.sets("is")) element.is = &attribute;
  if (attribute.name == "slot-scope" || (attribute.name == "scope" && element.tag == "template")) {
    element.slot_scope = &attribute;
  }
}

class TemplateBuilder {
 public:
  TemplateBuilder(Template& model, Arena& arena, Diagnostics& diagnostics)
      : model_(model), arena_(arena), diagnostics_(diagnostics), code_(model, arena, diagnostics) {}

  void build() {
    levels_.push_back(arena_, {});
    html::Vue2Tokenizer tokenizer(model_.span.in(model_.source), arena_, diagnostics_, model_.delimiters);
    while (!diagnostics_.refusal()) {
      const html::Token& token = tokenizer.next();
      if (token.kind == html::TokenKind::end) break;
      add(token);
    }
    finish_text();
    while (levels_.size() > 1) close_without_tag(MarkupFault::Kind::missing_end_tag, model_.span.end);
  }

 private:
  struct Level {
    Element* element = nullptr;  // Null at the top.
    Node* last_child = nullptr;
    Element* last_element = nullptr;
    std::size_t branch_count = 0;
    // The fault of a <p> that a block closed here, and whose own end tag may still come.
    std::size_t cut_paragraph = none;
  };

  static constexpr std::size_t none = std::string_view::npos;

  Span in_file(Span span) const { return {span.begin + model_.span.begin, span.end + model_.span.begin}; }
  std::string_view open_tag() const { return levels_.size() > 1 ? levels_.back().element->tag : std::string_view{}; }
  void fault(MarkupFault::Kind kind, Span span, const Element* element = nullptr) {
    model_.faults.push_back(arena_, {kind, span, element});
  }

  void add(const html::Token& token) {
    using html::TokenKind;
    const Span span = in_file(token.span);
    if (token.kind == TokenKind::text || token.kind == TokenKind::raw_text || token.kind == TokenKind::trailing_text) {
      pending_text_ = {pending_text_.empty() ? span.begin : pending_text_.begin, span.end};
      return;
    }
    finish_text();
    switch (token.kind) {
      case TokenKind::start_tag: open(token); break;
      case TokenKind::end_tag: close(in_file(token.content).in(model_.source), span); break;
      case TokenKind::comment: model_.comments.push_back(arena_, &append<Node>(NodeKind::comment, span)); break;
      case TokenKind::broken_tag: fault(MarkupFault::Kind::broken_tag, span); break;
      default: fault(MarkupFault::Kind::declaration, span);
    }
  }

  template <class T>
  T& append(NodeKind kind, Span span) {
    T& node = *arena_.make<T>();
    Level& level = levels_.back();
    node.kind = kind;
    node.span = span;
    node.parent = level.element;
    node.previous = level.last_child;
    if (level.last_child != nullptr) level.last_child->next = &node;
    level.last_child = &node;
    (level.element != nullptr ? level.element->children : model_.children).push_back(arena_, &node);
    return node;
  }

  void finish_text() {
    if (pending_text_.empty()) return;
    Text& text = append<Text>(NodeKind::text, pending_text_);
    text.content = pending_text_.in(model_.source);
    text.is_blank = !AnyBut<byte_class::HtmlSpace>::occurs_in(text.content);
    if (!text.is_blank) code_.read(text);
    model_.texts.push_back(arena_, &text);
    pending_text_ = {};
  }

  void open(const html::Token& token) {
    const Span span = in_file(token.span);
    const std::string_view tag = in_file(token.content).in(model_.source);
    if (open_tag() == "p" && html::vue2::is_non_phrasing_tag(tag)) {
      close_without_tag(MarkupFault::Kind::block_closes_paragraph, span.begin);
      levels_.back().cut_paragraph = model_.faults.size() - 1;
    } else if (open_tag() == tag && html::vue2::can_be_left_open(tag)) {
      close_without_tag(MarkupFault::Kind::missing_end_tag, span.begin);
    }

    Element& element = append<Element>(NodeKind::element, span);
    const Element* const parent = element.parent;
    element.tag = tag;
    element.start_tag = span;
    element.end_tag = {span.end, span.end};
    element.self_closing = token.self_closing;
    element.is_foreign =
        tag == "svg" || tag == "math" || (parent != nullptr && parent->is_foreign && parent->tag != "foreignObject");
    element.in_pre = tag == "pre" || (parent != nullptr && parent->in_pre);
    read_attributes(element, token);
    element.tag_kind = classify_tag(element);
    link_branch(element);
    code_.read(element);
    model_.elements.push_back(arena_, &element);

    if (token.self_closing || html::vue2::is_void_tag(tag)) return;
    if (levels_.size() > limits::element_depth) diagnostics_.refuse(limits::elements_too_deep, span);
    levels_.push_back(arena_, {&element});
  }

  void read_attributes(Element& element, const html::Token& token) {
    element.attributes.reserve(arena_, token.attributes.size());
    element.in_v_pre = element.parent != nullptr && element.parent->in_v_pre;
    for (const html::Attribute& scanned : token.attributes) {
      Attribute attribute{.element = &element, .span = in_file(scanned.span), .space_begin = element.attributes_end()};
      attribute.name_span = in_file(scanned.name);
      attribute.name = attribute.name_span.in(model_.source);
      attribute.has_value = scanned.form != html::ValueForm::none;
      attribute.value_span =
          attribute.has_value ? in_file(scanned.value) : Span{attribute.span.end, attribute.span.end};
      attribute.value = attribute.value_span.in(model_.source);
      if (scanned.form == html::ValueForm::double_quoted) attribute.quote = '"';
      if (scanned.form == html::ValueForm::single_quoted) attribute.quote = '\'';
      if (attribute.name == "v-pre") element.in_v_pre = true;
      element.attributes.push_back(arena_, attribute);
    }
    if (element.in_v_pre) return;
    for (Attribute& attribute : element.attributes) {
      read_attribute_name(attribute, arena_);
      note_special_attribute(element, attribute);
    }
  }

  void link_branch(Element& element) {
    Level& level = levels_.back();
    Element* const previous = level.last_element;
    level.last_element = &element;
    const bool continues = element.branch != nullptr && !element.has_v_if() && previous != nullptr &&
                           previous->branch != nullptr && previous->branch->directive != Directive::v_else;
    level.branch_count = continues ? level.branch_count + 1 : 1;
    if (!continues) return;
    if (level.branch_count > limits::if_branches) diagnostics_.refuse(limits::too_many_branches, element.start_tag);
    previous->next_branch = &element;
    element.previous_branch = previous;
  }

  void close(std::string_view tag, Span span) {
    std::size_t depth = levels_.size() - 1;
    while (depth > 0 && !equals_ignoring_case(levels_[depth].element->tag, tag)) --depth;
    if (depth == 0) return note_unopened(tag, span);
    while (levels_.size() - 1 > depth) close_without_tag(MarkupFault::Kind::missing_end_tag, span.begin);
    finish_element(span);
  }

  void note_unopened(std::string_view tag, Span span) {
    const bool is_paragraph = equals_ignoring_case(tag, "p");
    if (std::size_t& cut = levels_.back().cut_paragraph; is_paragraph && cut != none) {
      model_.faults[std::exchange(cut, none)].paragraph_end = span;
    } else if (is_paragraph || equals_ignoring_case(tag, "br")) {
      fault(MarkupFault::Kind::end_tag_makes_element, span);
    } else if (!html::vue3::is_void_tag(tag)) {
      fault(MarkupFault::Kind::stray_end_tag, span);
    }
  }

  void close_without_tag(MarkupFault::Kind kind, std::uint32_t offset) {
    fault(kind, levels_.back().element->start_tag, levels_.back().element);
    finish_element({offset, offset});
  }

  void finish_element(Span end_tag) {
    Element& element = *levels_.back().element;
    element.end_tag = end_tag;
    element.span.end = end_tag.end;
    levels_.pop_back();
  }

  Template& model_;
  Arena& arena_;
  Diagnostics& diagnostics_;
  CodeReader code_;
  List<Level> levels_;
  Span pending_text_;
};

}  // namespace

const Element* Template::root() const {
  const Element* found = nullptr;
  for (const Node* node : children) {
    const Element* const element = as_element(node);
    if (element == nullptr || element->previous_branch != nullptr) continue;
    if (found != nullptr) return nullptr;
    found = element;
  }
  return found;
}

const Template* build_template(std::string_view source, const sfc::Component* component, html::Delimiters delimiters,
                               Arena& arena, Diagnostics& diagnostics) {
  Template frame{source, make_span(0, source.size()), component, delimiters};
  if (component != nullptr) {
    frame.span = component->template_block->content;
    frame.vue2_indent = sfc::TemplateText::indent_to_remove(*component);
  }
  return build_template(frame, arena, diagnostics);
}

const Template* build_template(const Template& frame, Arena& arena, Diagnostics& diagnostics) {
  Template& model = *arena.make<Template>(frame);
  TemplateBuilder(model, arena, diagnostics).build();
  return &model;
}

}  // namespace vtc::source
