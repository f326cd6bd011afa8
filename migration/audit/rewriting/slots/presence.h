#pragma once

#include <string_view>

#include "migration/audit/context.h"

// Vue 2 has a slot only while its content renders something, and Vue 3 has it while its <template> does. So content
// that may render nothing needs a condition on its <template> that says when it renders.
namespace vtc::audit {

struct Presence {
  enum class Kind : std::uint8_t { never, conditional, unknown, always };

  Kind kind = Kind::never;
  std::string_view condition;
  bool is_disjunction = false;
  std::string_view effect;               // Code in the condition that may do more than give a value.
  std::string_view cause;                // Of an `unknown` one: the list, or the slot.
  std::string_view outlet;               // The slot whose test is all of the condition, if there is one.
  bool needs_vue3 = false;               // The condition gives another answer on Vue 2.
  bool is_one_node = true;               // Or none, when it renders nothing. Vue 2 overlooks that much in a v-slot.
  const Attribute* lone_v_if = nullptr;  // It is all of the condition, so it can move and need not be repeated.

  static Presence always() { return {.kind = Kind::always}; }
  bool is_conditional() const { return kind == Kind::conditional; }
  // The condition, fit to stand beside `&&`.
  std::string_view conjunct(const Context& context) const;
  // Whether it surely holds where this branch is taken.
  bool follows_from(const Attribute* branch, const Context& context) const;
};

Presence presence_of(const List<const Node*>& siblings, const Context& context);
// Given that the element's own branch is taken, and not counting its own loop.
Presence presence_inside(const Element& element, const Context& context);
// Counting its loop.
Presence presence_in_branch(const Element& element, const Context& context);
// Counting its branch too.
Presence presence_of(const Element& element, const Context& context);

Presence either(const Presence& left, const Presence& right, const Context& context);
// `content` where the element's branch is taken, and nothing elsewhere.
Presence within_branch(const Element& element, const Presence& content, const Context& context);

// Makes `content`'s condition part of the branch of a slot's <template>, which must be the last of its chain. Returns
// the attribute after a space, and takes a condition that can move out of the content.
std::string_view guarded_branch(const Attribute* branch, const Presence& content, FixDraft& fix,
                                const Context& context);

// What repeating the conditions up to this branch rests on; empty if nothing.
std::string_view effect_in_conditions(const Element& branch, const Context& context);
std::string_view assumption_of_no_effect(std::string_view effect, const Context& context);

}  // namespace vtc::audit
