#pragma once

#include <cstdint>
#include <string_view>

#include "analysis/source/template/expression.h"
#include "common/base/list.h"
#include "common/base/name_map.h"
#include "common/base/span.h"

// A template as it was written and as Vue 2 nests it. Unlike either compiler's tree it drops, moves and merges nothing,
// so a rule can point at any byte and edit around it. Every span is a byte range of the file.
namespace vtc::source {

enum class NodeKind : std::uint8_t { element, text, comment };

// A comment is a plain node.
struct Node {
  NodeKind kind = NodeKind::comment;
  Span span;
  const Element* parent = nullptr;  // Null at the top of the template.
  const Node* previous = nullptr;   // Siblings.
  const Node* next = nullptr;
};

struct Interpolation {
  Span span;  // With the delimiters.
  const Expression* expression = nullptr;
};

struct Text : Node {
  std::string_view content;  // As written.
  List<Interpolation> interpolations;
  bool is_blank = false;  // Nothing but HTML whitespace.
};

// clang-format off
enum class Directive : std::uint8_t {
  none, bind, on, slot, model, v_if, v_else_if, v_else, v_for, show, html, text, once, pre, cloak, memo, is, custom,
};
// clang-format on

struct Modifier {
  std::string_view name;
  Span span;  // Covers the leading dot, so a fix removes it in one edit.

  Span name_span() const { return {span.begin + 1, span.end}; }
};

struct Attribute {
  const Element* element = nullptr;
  Span span;
  std::uint32_t space_begin = 0;  // Where the whitespace before it starts.
  Span name_span;
  std::string_view name;  // All that precedes the `=`.
  Span value_span;
  std::string_view value;  // As written, without quotes.
  bool has_value = false;
  char quote = '\0';  // NUL if there is none.

  Directive directive = Directive::none;
  std::string_view directive_name;  // Without `v-`; empty for a shorthand.
  std::string_view argument;        // With its brackets if it is dynamic.
  Span argument_span;               // Empty, where one would go, if there is none.
  List<Modifier> modifiers;

  const Expression* expression = nullptr;  // Null if the value is blank or is no code.
  const Expression* dynamic_argument = nullptr;
  const Expression* parameters = nullptr;  // Of v-for, v-slot, slot-scope and scope.
  NameMap<bool> declared_names;            // What `parameters` declares.

  bool is_static() const { return directive == Directive::none; }
  // `name="..."` or `:name="..."`.
  bool sets(std::string_view target) const {
    return is_static() ? name == target : directive == Directive::bind && argument == target;
  }
  // The attribute or prop that it sets; empty for an object, a dynamic name or any other directive.
  std::string_view target() const {
    if (is_static()) return name;
    return directive == Directive::bind && dynamic_argument == nullptr ? argument : std::string_view{};
  }
  // The event that it listens to; empty for an object, a dynamic name or anything but v-on.
  std::string_view event() const {
    return directive == Directive::on && dynamic_argument == nullptr ? argument : std::string_view{};
  }
  // `v-bind="..."` or `v-on="..."`.
  bool spreads(Directive kind) const { return directive == kind && argument.empty() && expression != nullptr; }
  // Whether its value is a member of the instance such as `$attrs`, or an object that spreads it.
  bool spreads_instance_member(std::string_view member) const;
  const js::Node* value_syntax() const { return expression != nullptr ? expression->value() : nullptr; }
  const Modifier* modifier(std::string_view wanted) const {
    for (const Modifier& candidate : modifiers) {
      if (candidate.name == wanted) return &candidate;
    }
    return nullptr;
  }
};

// Whether `tag` is `kebab_name` in that, in camel or in Pascal case.
bool is_spelling_of(std::string_view tag, std::string_view kebab_name);

enum class TagKind : std::uint8_t { native, component, slot_outlet, template_tag };

struct Element : Node {
  std::string_view tag;
  TagKind tag_kind = TagKind::native;  // `component` also with `is`, and for built-ins such as <transition>.
  Span start_tag;
  Span end_tag;  // Empty, at the end of the content, if there is none.
  bool self_closing = false;
  bool is_foreign = false;  // SVG or MathML.
  bool in_pre = false;      // Is or lies in a <pre>.
  bool in_v_pre = false;    // Has or lies under v-pre, so its attributes and text are no code.
  List<Attribute> attributes;
  List<const Node*> children;

  // Each of these is null when the element has none.
  const Attribute* branch = nullptr;  // v-if, v-else-if or v-else.
  const Attribute* loop = nullptr;
  const Attribute* v_slot = nullptr;
  const Attribute* slot = nullptr;        // `slot` or `:slot`.
  const Attribute* slot_scope = nullptr;  // Also `scope` on a <template>.
  const Attribute* key = nullptr;
  const Attribute* is = nullptr;
  const Element* previous_branch = nullptr;
  const Element* next_branch = nullptr;

  bool is_native() const { return tag_kind == TagKind::native; }
  bool is_component() const { return tag_kind == TagKind::component; }
  bool is_template() const { return tag_kind == TagKind::template_tag; }
  bool is_slot_outlet() const { return tag_kind == TagKind::slot_outlet; }
  bool picks_slot() const { return slot != nullptr || slot_scope != nullptr || (is_template() && v_slot != nullptr); }
  bool has_v_if() const { return branch != nullptr && branch->directive == Directive::v_if; }
  Span tag_span() const { return make_span(start_tag.begin + 1, start_tag.begin + 1 + tag.size()); }
  Span content() const { return {start_tag.end, end_tag.begin}; }
  const Element& last_branch() const {
    const Element* last = this;
    while (last->next_branch != nullptr) last = last->next_branch;
    return *last;
  }
  // Where a new last attribute goes.
  std::uint32_t attributes_end() const { return attributes.empty() ? tag_span().end : attributes.back().span.end; }

  bool is_named(std::string_view kebab_name) const;
  // The same, or the tag has `is="kebab_name"`.
  bool renders(std::string_view kebab_name) const;
  // The tag, or its static `is`; empty if `is` is bound.
  std::string_view rendered_tag() const { return is == nullptr ? tag : is->is_static() ? is->value : ""; }
  // <transition> or <keep-alive>.
  bool renders_only_its_child() const { return renders("transition") || renders("keep-alive"); }
  // Whether it is the component's root in the page, which gets the attributes of the component's tag.
  bool is_rendered_root() const;
  // The first `name="..."` or `:name="..."`.
  const Attribute* find(std::string_view name) const;
  const Attribute* find(Directive directive) const;
  // `v-bind="..."` or `v-on="..."`.
  const Attribute* find_spread(Directive directive) const;
  // Empty if the attribute is absent or bound.
  std::string_view static_value(std::string_view name) const;
};

// Null if `node` is null or of another kind.
inline const Element* as_element(const Node* node) {
  return node != nullptr && node->kind == NodeKind::element ? static_cast<const Element*>(node) : nullptr;
}
inline const Text* as_text(const Node* node) {
  return node != nullptr && node->kind == NodeKind::text ? static_cast<const Text*>(node) : nullptr;
}
inline bool is_blank_text(const Node* node) { return as_text(node) != nullptr && as_text(node)->is_blank; }
// Neither a comment nor blank text.
inline bool is_content(const Node* node) { return node->kind != NodeKind::comment && !is_blank_text(node); }
inline bool is_only_content(const Node& node) {
  for (const Node* other = node.previous; other != nullptr; other = other->previous) {
    if (is_content(other)) return false;
  }
  for (const Node* other = node.next; other != nullptr; other = other->next) {
    if (is_content(other)) return false;
  }
  return true;
}

}  // namespace vtc::source
