#pragma once

#include "analysis/stages/stages.h"

namespace vtc::stages::vue3 {

// The node transforms that change the tree, in Vue's order, between the parser and the two passes that follow them.
enum Pass : StageIndex {
  parse,
  shorthand,
  once,
  condition,
  memo,
  loop,
  expression,
  slot_outlet,
  element,
  text,
  side_effect_tags,
  style,
  transition,
  cache_static,
  root_codegen,
};

inline constexpr Stage passes[] = {
    {"parse", "Builds the tree. Sets each element's tagType, and each expression's isStatic: true for a fixed name."},
    {"transformVBindShorthand", "Gives a v-bind that has no value the variable of its own name."},
    {"transformOnce", "Puts what a v-once element renders to in the instance's cache."},
    {"transformIf", "Gathers v-if and the branches after it under one node. Each branch is a block with a key."},
    {"transformMemo", "Wraps a v-memo element in a check of the listed values."},
    {"transformFor", "Wraps a v-for element in a loop node, which renders to a fragment."},
    {"transformExpression", "Prefixes the names that come from the component, and finds constant expressions."},
    {"transformSlotOutlet", "Turns a <slot> into a call of renderSlot."},
    {"transformElement", "Builds each vnode call with its props and patch flag. v-bind, v-on and v-model apply here."},
    {"transformText", "Joins neighbouring texts, and gives a text that has siblings a vnode of its own."},
    {"ignoreSideEffectTags", "Drops <script> and <style>."},
    {"transformStyle", "Turns a plain style attribute into a binding of a constant object."},
    {"transformTransition", "Drops the comments in a <Transition>, and marks it if its child has v-show."},
    {"cacheStatic",
     "A pass of its own: caches static trees, turns long runs of them into HTML and hoists fixed props."},
    {"createRootCodegen", "Makes a single root a block, or puts several roots in a fragment."},
};
static_assert(std::size(passes) == root_codegen + 1);

}  // namespace vtc::stages::vue3
