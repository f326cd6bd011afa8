#include <algorithm>

#include "compilers/v3/hoisting/cache_static.h"
#include "compilers/v3/queries.h"

namespace vtc::v3 {
namespace {

// A value counts only if it is one piece of code, perhaps under calls that normalize it.
ConstantType constant_type_of_value(const Node* value) {
  while (const Call* call = node_cast<Call>(value)) {
    if (call->callee != Helper::normalize_class && call->callee != Helper::normalize_style) break;
    value = call->arguments.front();
  }
  const Expression* const expression = as_simple_expression(value);
  return expression != nullptr ? expression->constant_type : ConstantType::dynamic;
}

// These include the bindings that a repeated name kept out of the props.
ConstantType constant_type_of_bindings(const Element& element) {
  ConstantType least = ConstantType::stringifiable;
  if (!element.written.has_any(DirectiveKind::bind)) return least;
  for (const Node* prop : element.props) {
    const Directive* const directive = node_cast<Directive>(prop);
    if (directive != nullptr && directive->which == DirectiveKind::bind && directive->value != nullptr) {
      least = std::min(least, directive->value->constant_type);
    }
  }
  return least;
}

ConstantType constant_type_of_element(Context& context, const Element& element, VNode& vnode) {
  using enum ConstantType;
  if (vnode.patch_flag != 0 || (vnode.is_block && !switches_namespace(element))) return dynamic;
  ConstantType least = constant_type_of_props(vnode);
  for (Node* child : element.children) {
    if (least == dynamic) break;
    least = std::min(least,
                     child->is<Element>() ? classify(context, child->as<Element>()) : constant_type_of_content(*child));
  }
  if (least > skips_patch) least = std::min(least, constant_type_of_bindings(element));
  if (least == dynamic || !vnode.is_block) return least;

  if (first_directive(element) != nullptr) return dynamic;
  context.release_factory(vnode);
  vnode.is_block = false;
  context.import_factory(vnode);
  return least;
}

}  // namespace

ConstantType constant_type_of_props(const VNode& vnode) {
  ConstantType least = ConstantType::stringifiable;
  if (const Object* props = node_cast<Object>(vnode.props)) {
    if (props->printed != nullptr && !props->printed->is_constant) return ConstantType::dynamic;
    for (const Property& property : props->properties) {
      if (!property.is_named()) least = std::min(least, constant_type_of_content(*property.key));
      if (!property.value->is<Text>()) least = std::min(least, constant_type_of_value(property.value));
    }
  }
  return least;
}

ConstantType classify(Context& context, Element& element) {
  VNode* const vnode = node_cast<VNode>(element.codegen);
  if (!element.is_classified && element.tag_type == TagType::element && vnode != nullptr) {
    element.is_classified = true;
    element.constant_type = constant_type_of_element(context, element, *vnode);
    if (element.constant_type >= ConstantType::cacheable) element.obstacle = {};
  }
  return element.constant_type;
}

}  // namespace vtc::v3
