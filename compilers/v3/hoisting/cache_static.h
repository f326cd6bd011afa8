#pragma once

#include "compilers/v3/transforms/context.h"

// The static pass, by the file that holds each part.
namespace vtc::v3 {

// cache_static.cpp. Caches what never changes, and hoists the constant props of what does.
void cache_static(Context& context, Root& root);

// constant_type.cpp
// An `<svg>` that turns out to be constant stops being a block.
ConstantType classify(Context& context, Element& element);
ConstantType constant_type_of_props(const VNode& vnode);

// stringify.cpp. Replaces each long run of cached children, in the render tree, by one piece of HTML.
// Without `as_array`, the first node of a run stays in its place and renders the whole run.
void stringify_runs(Context& context, Parent& parent, bool as_array);

// obstacles.cpp. Says what stops an element that was not cached, once its children are settled.
void complete_obstacle(Element& element, bool is_block_root);
// For a text, which has no field to keep it in.
Obstacle obstacle_of_text(const Node& text);

}  // namespace vtc::v3
