#include "compilers/v2/optimize.h"

#include "compilers/v2/compile.h"

namespace vtc::v2 {
namespace {

Span tag_name_span(const Element& element) {
  return make_span(element.start_tag.begin, element.start_tag.begin + 1 + element.tag.size());
}

const Loop* enclosing_template_loop(const Element& element) {
  for (const Element* above = element.parent; above != nullptr && above->is_template(); above = above->parent) {
    if (above->repeats()) return above->loop;
  }
  return nullptr;
}

Obstacle obstacle_in_tag(const Element& element) {
  const Span tag = tag_name_span(element);
  if (element.is_slot_outlet()) return {StaticReason::slot_outlet, tag};
  if (element.component != nullptr) return {StaticReason::component, element.component->span};
  if (element.ns != Element::Namespace::html) return {StaticReason::foreign_namespace, tag};
  if (!element.is_reserved_tag || element.is_forbidden) return {StaticReason::component, tag};
  if (element.is_inline_template) return {StaticReason::component, element.attribute_span(Special::inline_template)};
  return {};
}

Obstacle obstacle_in_structure(const Element& element) {
  if (element.loop != nullptr) return {StaticReason::loop, element.loop->span};
  if (element.if_condition != nullptr) return {StaticReason::condition, element.if_condition->span};
  if (element.else_if_condition != nullptr) return {StaticReason::condition, element.else_if_condition->span};
  if (element.is_else) return {StaticReason::condition, element.attribute_span(Special::v_else)};
  if (element.is_once) return {StaticReason::own_cache, element.attribute_span(Special::v_once)};
  if (element.slot_target != nullptr) return {StaticReason::slot_content, element.slot_target->span};
  if (element.slot_scope != nullptr) return {StaticReason::slot_content, element.slot_scope->span};
  if (!element.scoped_slots.empty()) return {StaticReason::child, element.scoped_slots.begin()->value->start_tag};
  if (element.is_template() && !element.is_in_pre) return {StaticReason::template_tag, tag_name_span(element)};
  if (const Loop* const loop = enclosing_template_loop(element)) return {StaticReason::template_tag, loop->span};
  return {};
}

Obstacle obstacle_in_data(const Element& element) {
  if (element.key != nullptr) return {StaticReason::key, element.key->span};
  if (element.ref != nullptr) return {StaticReason::ref, element.ref->span};
  if (element.class_binding != nullptr) return {StaticReason::binding, element.class_binding->span};
  if (element.style_binding != nullptr) return {StaticReason::binding, element.style_binding->span};
  for (const Property& attr : element.attrs) {
    if (!attr.is_literal)
      return {attr.has_dynamic_name ? StaticReason::dynamic_keys : StaticReason::binding, attr.span};
  }
  if (!element.props.empty()) {
    return {element.has_bindings ? StaticReason::binding : StaticReason::dom_prop, element.props.front().span};
  }
  if (!element.handlers.empty()) return {StaticReason::listener, element.handlers.front().span};
  if (element.directives.empty()) return {};
  const Directive& directive = element.directives.front();
  const bool spreads_object = directive.name == "bind" || directive.name == "on";
  return {spreads_object ? StaticReason::dynamic_keys : StaticReason::directive, directive.span};
}

template <class Visit>
void for_each_later_branch(const Element& element, Visit visit) {
  for (std::size_t index = 1; index < element.branches.size(); ++index) visit(*element.branches[index].element);
}

void mark_static(Node& node);

void mark_static_element(Element& element) {
  element.obstacle = own_obstacle(element);
  if (!has_examined_content(element)) return;
  const auto examine = [&element](Node& inner) {
    mark_static(inner);
    if (inner.is_static == false && element.obstacle.reason == StaticReason::none) {
      element.obstacle = {StaticReason::child, inner.obstacle.span};
    }
  };
  for (Node* const child : element.children) examine(*child);
  for_each_later_branch(element, examine);
}

void mark_static(Node& node) {
  if (node.is_element()) {
    mark_static_element(as_element(node));
  } else if (node.type == NodeType::interpolated_text) {
    node.obstacle = {StaticReason::interpolation, node.span};
  }
  node.is_static = node.obstacle.reason == StaticReason::none;
}

bool is_worth_hoisting(const Element& element) {
  return element.children.size() > 1 || (!element.children.empty() && element.children[0]->type != NodeType::text);
}

void mark_static_roots(Node& node, bool is_in_loop, Marks marks) {
  if (node.is_element()) {
    Element& element = as_element(node);
    const bool is_static = element.is_static == true;
    if (is_static || element.is_once) element.is_static_in_for = is_in_loop;
    element.is_static_root = is_static && is_worth_hoisting(element);
    if (element.is_static_root == true) return;
    if (marks == Marks::all || element.holds_once || has_examined_content(element)) {
      for (Node* const child : element.children) mark_static_roots(*child, is_in_loop || element.repeats(), marks);
    }
    for_each_later_branch(element, [=](Element& branch) { mark_static_roots(branch, is_in_loop, marks); });
  }
  if (node.is_static == true) node.obstacle = {StaticReason::too_small, node.span};
}

// A node that was never marked takes the obstacle of whatever hid it.
void pass_down_obstacle(Node& node, Obstacle hidden_by) {
  const bool is_examined = node.is_static.has_value();
  if (!is_examined) node.obstacle = hidden_by;
  if (!node.is_element() || as_element(node).is_static_root == true) return;
  const Element& element = as_element(node);
  const Obstacle inside = is_examined ? Obstacle{StaticReason::slot_content, tag_name_span(element)} : hidden_by;
  for (Node* const child : element.children) pass_down_obstacle(*child, inside);
  for (const auto& slot : element.scoped_slots) pass_down_obstacle(*slot.value, inside);
  for_each_later_branch(element, [&element](Element& branch) { pass_down_obstacle(branch, element.obstacle); });
}

}  // namespace

Obstacle own_obstacle(const Element& element) {
  if (element.is_pre) return {};
  Obstacle obstacle = obstacle_in_tag(element);
  if (obstacle.reason == StaticReason::none) obstacle = obstacle_in_structure(element);
  if (obstacle.reason == StaticReason::none) obstacle = obstacle_in_data(element);
  return obstacle;
}

void optimize(Element* root, const Options& options, Marks marks) {
  if (root == nullptr || !options.optimize) return;
  mark_static(*root);
  mark_static_roots(*root, false, marks);
}

void explain_unexamined(Element* root) {
  if (root != nullptr) pass_down_obstacle(*root, {});
}

}  // namespace vtc::v2
