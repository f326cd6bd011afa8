#include "compilers/v3/hoisting/cache_static.h"
#include "compilers/v3/queries.h"

namespace vtc::v3 {
namespace {

StaticReason reason_for(ConstantType type, StaticReason if_dynamic) {
  if (type >= ConstantType::cacheable) return StaticReason::none;
  return type == ConstantType::skips_patch ? StaticReason::setup_constant : if_dynamic;
}

Obstacle obstacle_in_bindings(const Element& element) {
  for (const Node* prop : element.props) {
    const Directive* const directive = node_cast<Directive>(prop);
    if (directive == nullptr || directive->value == nullptr) continue;
    const StaticReason reason = reason_for(directive->value->constant_type, StaticReason::binding);
    if (reason != StaticReason::none) return {reason, directive->span};
  }
  return {};
}

Obstacle obstacle_in(const Node& child);

Obstacle first_obstacle_in(const List<Node*>& children) {
  for (const Node* child : children) {
    const Obstacle obstacle = obstacle_in(*child);
    if (obstacle.reason != StaticReason::none) return obstacle;
  }
  return {};
}

Obstacle obstacle_in(const Node& child) {
  switch (child.kind) {
    case NodeKind::interpolation:
      return {reason_for(constant_type_of_content(child), StaticReason::interpolation), child.span};
    case NodeKind::text_call: return obstacle_in(*child.as<TextCall>().content);
    case NodeKind::compound: return first_obstacle_in(child.as<Compound>().parts);
    case NodeKind::if_chain: return {StaticReason::child, child.as<IfChain>().branches.front()->directive_span};
    case NodeKind::for_loop: return {StaticReason::child, child.span};
    case NodeKind::element: {
      const Obstacle& inner = child.as<Element>().obstacle;
      return inner.reason == StaticReason::none ? inner : Obstacle{StaticReason::child, inner.span};
    }
    default: return {};
  }
}

}  // namespace

Obstacle obstacle_of_text(const Node& text) { return obstacle_in(text); }

void complete_obstacle(Element& element, bool is_block_root) {
  const Obstacle in_bindings = obstacle_in_bindings(element);
  note_obstacle(element, in_bindings.reason, in_bindings.span);
  if (is_block_root) note_obstacle(element, StaticReason::block_root, element.span);
  if (const Node* directive = switches_namespace(element) ? first_directive(element) : nullptr) {
    note_obstacle(element, StaticReason::foreign_namespace, directive->span);
  }
  if (element.obstacle.reason == StaticReason::none) element.obstacle = first_obstacle_in(element.children);
}

}  // namespace vtc::v3
