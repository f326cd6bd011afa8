#pragma once

#include "compilers/v3/transforms/context.h"

// The transforms of nodes, by the file that holds them. traverse.cpp fixes their order.
namespace vtc::v3 {

// A list of children while it is being transformed: the first `kept` are done.
struct Siblings {
  Parent& parent;
  std::size_t kept = 0;
  std::uint32_t branch_count = 0;  // Of all v-if chains so far, which is the key of the next branch.
};

// traverse.cpp
void transform_children(Context& context, Parent& parent);

// late_props.cpp. Gives nodes to the element's unread props, and does to them what its transform has done so far.
void read_props_late(Context& context, Element& element);

// v_if.cpp. Gives the node that takes the element's place: a new chain, the element itself, or null if it joined the
// chain before it.
Rendered* transform_if(Context& context, Element& element, Siblings& siblings);

// v_for.cpp
// Null if the element has no usable v-for.
ForLoop* transform_for(Context& context, Element& element);
void prefix_loop_parts(Context& context, const LoopParts& parts);
List<Node*> loop_parameters(Context& context, const LoopParts& parts, Node* last = nullptr);

// v_memo.cpp. `rendered` is the element, or the loop that took its place.
void transform_memo(Context& context, Element& element, const Rendered& rendered, const Directive& memo);

// inject_key.cpp. Gives a key to a vnode or a slot outlet that has none.
void inject_key(Context& context, Node& target, Node& key);
// Reports the only child of a <template> on which Vue throws while it does so.
void check_takes_key(Context& context, const Parent& child);

// slot_outlet.cpp. Gives the array that is to hold the fallback content, if there is any.
Array* transform_slot_outlet(Context& context, Element& outlet);

// element.cpp
void transform_element(Context& context, Element& element, bool holds_slot_outlet);

// resolve_assets.cpp
Node* resolve_component(Context& context, const Element& element);
Node* resolve_directive(Context& context, std::string_view name);

// v_slot.cpp. Sets the children of the component's vnode.
void build_slots(Context& context, Element& component, VNode& vnode, bool holds_slot_outlet);

// text.cpp
void transform_text(Context& context, Parent& parent);

// static_style.cpp
void append_style_object(Buffer& out, Arena& arena, std::string_view style);
void transform_static_style(Context& context, Element& element);

// transition.cpp
void transform_transition(Context& context, Element& transition);

// html_nesting.cpp
void check_html_nesting(Context& context, const Element& parent, const Element& child);

}  // namespace vtc::v3
