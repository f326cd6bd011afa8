#pragma once

#include <algorithm>
#include <string_view>

#include "common/base/scan.h"
#include "common/base/text.h"
#include "compilers/v3/ast.h"

// Small questions about the template tree.
namespace vtc::v3 {

// Whether a look-up also takes a prop that was written without a value.
enum class Value : std::uint8_t { required, optional };

inline Directive* find_directive(const Element& element, DirectiveKind which, Value value = Value::required) {
  if (!element.written.has_any(which)) return nullptr;
  for (Node* prop : element.props) {
    Directive* const directive = node_cast<Directive>(prop);
    if (directive == nullptr || directive->which != which) continue;
    if (value == Value::optional || directive->value != nullptr) return directive;
  }
  return nullptr;
}

inline const Node* first_directive(const Element& element) {
  Node* const* const found =
      std::find_if(element.props.begin(), element.props.end(), [](const Node* prop) { return prop->is<Directive>(); });
  return found != element.props.end() ? *found : nullptr;
}

inline bool has_static_argument(const Directive& directive) {
  return directive.argument != nullptr && directive.argument->is_static;
}

// Whether the directive is `:name`.
inline bool binds(const Directive& directive, std::string_view name) {
  return directive.which == DirectiveKind::bind && has_static_argument(directive) &&
         directive.argument->content == name;
}

// The attribute `name` or the directive `:name`, whichever comes first.
inline Node* find_prop(const Element& element, std::string_view name, Value value = Value::required) {
  const bool any = value == Value::optional;
  for (Node* prop : element.props) {
    if (const Attribute* attribute = node_cast<Attribute>(prop)) {
      if (attribute->name == name && (any || attribute->value != nullptr)) return prop;
    } else if (const Directive& directive = prop->as<Directive>(); binds(directive, name)) {
      if (any || directive.value != nullptr) return prop;
    }
  }
  return nullptr;
}

inline bool has_modifier(const Directive& directive, std::string_view name) {
  return !directive.modifiers.empty() &&
         std::any_of(directive.modifiers.begin(), directive.modifiers.end(),
                     [name](const Modifier& modifier) { return modifier.name == name; });
}

inline bool has_tag_type(const Node& node, TagType type) {
  return node.is<Element>() && node.as<Element>().tag_type == type;
}

inline bool is_slot_template(const Node& node) {
  return has_tag_type(node, TagType::template_) &&
         find_directive(node.as<Element>(), DirectiveKind::slot, Value::optional) != nullptr;
}

inline bool is_listener_name(std::string_view name) {
  return name.size() > 2 && std::memcmp(name.data(), "on", 2) == 0 && !is_lower(name[2]);
}

inline bool is_dynamic_component_tag(std::string_view tag) { return tag == "component" || tag == "Component"; }

// Such an element is a block, so that the runtime patches what is inside it in the right namespace.
inline bool switches_namespace(const Element& element) {
  using enum html::NamedTag;
  return element.named_tag == svg || element.named_tag == foreign_object || element.named_tag == math;
}

inline bool is_blank(const Expression& expression) {
  return skip_js_space(expression.content, 0) == expression.content.size();
}

inline bool is_whitespace_text(const Node& node) {
  const Text* const text = node_cast<Text>(node.is<TextCall>() ? node.as<TextCall>().content : &node);
  return text != nullptr && !AnyBut<byte_class::HtmlSpace>::occurs_in(text->content);
}

// Text without a vnode of its own.
inline bool is_bare_text(const Node& node) {
  return node.is<Text>() || node.is<Interpolation>() || node.is<Compound>();
}

inline bool is_comment_or_whitespace(const Node& node) { return node.is<Comment>() || is_whitespace_text(node); }

inline std::size_t count_without_comments(const List<Node*>& nodes) {
  return static_cast<std::size_t>(
      std::count_if(nodes.begin(), nodes.end(), [](const Node* node) { return !node->is<Comment>(); }));
}

inline Reuse reuse_of(const Node& node) {
  return node.is<Element>() || node.is<TextCall>() ? static_cast<const Rendered&>(node).reuse : Reuse::none;
}

// From the first of these siblings to the last.
inline Span span_of_all(const List<Node*>& nodes) { return {nodes.front()->span.begin, nodes.back()->span.end}; }

// Null unless `node` is an expression that Vue keeps in one piece. Many of its decisions look at no other kind.
inline const Expression* as_simple_expression(const Node* node) {
  const Expression* const expression = node_cast<Expression>(node);
  return expression != nullptr && expression->rewrite == nullptr ? expression : nullptr;
}

// Null unless `node` stands for a string that is known now.
inline const Expression* as_static_expression(const Node* node) {
  const Expression* const expression = node_cast<Expression>(node);
  return expression != nullptr && expression->is_static ? expression : nullptr;
}

// For an expression, a text, an interpolation, or a compound or text call made of those.
inline ConstantType constant_type_of_content(const Node& node) {
  switch (node.kind) {
    case NodeKind::expression: return node.as<Expression>().constant_type;
    case NodeKind::interpolation: return node.as<Interpolation>().content->constant_type;
    case NodeKind::text_call: return constant_type_of_content(*node.as<TextCall>().content);
    case NodeKind::compound: {
      ConstantType least = ConstantType::stringifiable;
      for (const Node* part : node.as<Compound>().parts) least = std::min(least, constant_type_of_content(*part));
      return least;
    }
    case NodeKind::text:
    case NodeKind::comment:
    case NodeKind::raw: return ConstantType::stringifiable;
    default: return ConstantType::dynamic;
  }
}

inline bool is_dynamic_content(const Node& node) { return constant_type_of_content(node) == ConstantType::dynamic; }

}  // namespace vtc::v3
