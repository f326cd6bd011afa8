#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>

#include "common/base/list.h"
#include "common/base/name_map.h"
#include "common/base/obstacle.h"
#include "common/base/span.h"
#include "common/html/tags.h"
#include "compilers/v2/special_attributes.h"

// Vue 2's template tree. Views point into the source or the arena, and spans are byte ranges of the source.
// A field named `code` holds JavaScript as it will be generated, with any filters already applied.
namespace vtc::v2 {

struct Element;

// The values are Vue 2's own.
enum class NodeType : std::uint8_t { element = 1, interpolated_text = 2, text = 3 };

struct Node {
  NodeType type = NodeType::element;
  std::optional<bool> is_static;  // Unset where the optimizer does not look, as inside a component.
  // It, or something in it, has code that only the JavaScript parser can judge.
  bool has_doubtful_code = false;
  Span span;
  Obstacle obstacle;  // Why the node is not static or, if it is, why it is not hoisted.

  bool is_element() const { return type == NodeType::element; }
};

struct TextPart {
  std::string_view content;  // Code in a binding, otherwise plain text.
  bool is_binding = false;
};

struct Text : Node {
  std::string_view text;  // Decoded.
  List<TextPart> parts;   // Only in interpolated text.
  bool is_comment = false;
};

// An attribute as written.
struct Attribute {
  std::string_view name;
  std::string_view value;  // Decoded; empty when there is none.
  Span span;
  Special special = Special::none;
  bool has_plain_name = false;  // If so, it has neither modifiers nor brackets.
};

// An attribute that has a field of its own in `Element`.
struct Binding {
  std::string_view code;
  Span span;
};

// Without repeats, and in the order that a JavaScript object gives its keys.
struct Modifiers : List<std::string_view> {
  bool has(std::string_view name) const { return !empty() && std::find(begin(), end(), name) != end(); }
};

// An entry of `attrs` or `domProps`.
struct Property {
  std::string_view name;   // Code if `has_dynamic_name`.
  std::string_view value;  // Code unless `is_literal`.
  Span span;
  bool is_literal = false;
  bool has_dynamic_name = false;
};

struct Handler {
  std::string_view event;  // With its `&~!` marks; code if `has_dynamic_name`.
  std::string_view code;
  Span span;
  Modifiers modifiers;       // Only those that become guards.
  bool is_modified = false;  // Any modifier was written, which always wraps the code in a function.
  bool has_dynamic_name = false;
  bool is_native = false;
  bool runs_first = false;  // As v-model's listener does.
};

// Any directive that the parser does not handle itself, `v-bind` and `v-on` without an argument included.
struct Directive {
  std::string_view name;
  std::string_view raw_name;
  std::string_view value;
  std::string_view argument;  // Empty if there is none.
  Span span;
  Modifiers modifiers;
  bool has_dynamic_argument = false;
};

struct Loop {
  std::string_view source;
  std::string_view alias;
  std::optional<std::string_view> iterator1;
  std::optional<std::string_view> iterator2;
  Span span;
};

struct Branch {
  std::string_view condition;  // Empty in a v-else.
  Element* element = nullptr;
};

struct StaticClass {
  std::string_view names;
  Span span;
};

struct StaticStyle {
  NameMap<std::string_view> declarations;
  Span span;
};

inline constexpr std::string_view default_slot_code = "\"default\"";
// Vue 2 keeps a bare v-slot under this name, so a user who writes it gets no parameters either.
inline constexpr std::string_view no_slot_parameters = "_empty_";

struct Element : Node {
  enum class Namespace : std::uint8_t { html, svg, math };
  Namespace ns = Namespace::html;
  html::NamedTag named_tag = html::NamedTag::other;
  bool is_reserved_tag = false;  // An HTML or SVG tag that Vue 2 knows.
  bool is_else = false;
  bool is_once = false;
  bool is_pre = false;     // Has v-pre.
  bool is_in_pre = false;  // Has v-pre or lies inside an element that has.
  bool is_plain = false;   // Needs no data object.
  bool is_forbidden = false;
  bool is_ref_in_for = false;
  bool is_inline_template = false;
  bool has_bindings = false;
  bool has_dynamic_attrs = false;
  bool may_have_v_slot = false;
  bool holds_once = false;  // It, or an element in it, has v-once.
  bool has_dynamic_slot_target = false;
  bool is_implied = false;      // The <template> that v-slot on a component stands for.
  bool is_type_branch = false;  // One of the three inputs that v-model with a bound `type` turns into.

  std::optional<bool> is_static_root;
  std::optional<bool> is_static_in_for;

  std::string_view tag;
  Span start_tag;
  Element* parent = nullptr;
  List<Node*> children;

  List<const Attribute*> attrs_list;  // In source order, less those that have a field below.
  List<const Attribute*> attrs_map;   // One of each name: the last, in the place of the first.
  std::uint64_t specials = 0;         // The `bit_of` each special attribute in `attrs_map`.

  // Each of these is null when the element has none.
  const Loop* loop = nullptr;
  const Binding* if_condition = nullptr;
  const Binding* else_if_condition = nullptr;
  const Binding* key = nullptr;
  const Binding* ref = nullptr;
  const Binding* component = nullptr;    // `is`
  const Binding* slot_name = nullptr;    // Of a `<slot>`.
  const Binding* slot_target = nullptr;  // The slot that this element fills. Its code is empty for `#[]`.
  const Binding* slot_scope = nullptr;   // Its parameters; the code is empty for a bare v-slot.
  const Binding* class_binding = nullptr;
  const Binding* style_binding = nullptr;
  const StaticClass* static_class = nullptr;
  const StaticStyle* static_style = nullptr;

  List<Branch> branches;           // The whole v-if chain, on its first element, which is also the first branch.
  NameMap<Element*> scoped_slots;  // By the code of the slot's name. These are not among `children`.
  List<Property> attrs;
  List<Property> props;
  List<Handler> handlers;
  List<Directive> directives;

  // `v-for="item in "` parses, yet generates no loop.
  bool repeats() const { return loop != nullptr && !loop->source.empty(); }
  bool continues_chain() const { return is_else || else_if_condition != nullptr; }
  bool may_be_component() const { return component != nullptr || !is_reserved_tag; }
  bool is_template() const { return named_tag == html::NamedTag::template_; }
  bool is_slot_outlet() const { return named_tag == html::NamedTag::slot; }
  std::string_view slot_target_code() const {
    return slot_target != nullptr && !slot_target->code.empty() ? slot_target->code : default_slot_code;
  }
  // The nearest element above that has a loop, or null.
  const Element* enclosing_row() const {
    const Element* row = parent;
    while (row != nullptr && !row->repeats()) row = row->parent;
    return row;
  }

  // Whether it has a v-for or lies under one.
  bool is_in_loop() const {
    const Element* looping = this;
    while (looping != nullptr && looping->loop == nullptr) looping = looping->parent;
    return looping != nullptr;
  }

  const Attribute* attribute(Special special) const {
    if ((specials & bit_of(special)) == 0) return nullptr;
    const Attribute* const* found = attrs_map.begin();
    while ((*found)->special != special) ++found;
    return *found;
  }
  // Empty if the attribute is absent.
  std::string_view attribute_value(Special name) const {
    const Attribute* found = attribute(name);
    return found != nullptr ? found->value : std::string_view{};
  }
  // The start tag's span if the attribute is absent.
  Span attribute_span(Special name) const {
    const Attribute* found = attribute(name);
    return found != nullptr ? found->span : start_tag;
  }
};

// Sets a flag of the element and of all those around it.
template <class Owner>
void mark_upwards(Element* element, bool Owner::*flag) {
  for (; element != nullptr && !(element->*flag); element = element->parent) element->*flag = true;
}

inline Element& as_element(Node& node) { return static_cast<Element&>(node); }
inline const Element& as_element(const Node& node) { return static_cast<const Element&>(node); }
inline const Text& as_text(const Node& node) { return static_cast<const Text&>(node); }
inline bool is_scoped_slot(const Node& node) { return node.is_element() && as_element(node).slot_scope != nullptr; }

}  // namespace vtc::v2
