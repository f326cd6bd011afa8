#include "migration/audit/rewriting/slots/pieces.h"

#include <algorithm>

#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/conditions.h"
#include "migration/audit/rewriting/slots/slot_name.h"

namespace vtc::audit {
namespace {

bool is_in_mixed_chain(const Element& element) {
  if (!is_short_chain(element)) return true;
  for (const Element* branch = &element.last_branch(); branch != nullptr; branch = branch->previous_branch) {
    if (branch->picks_slot() || branch->is_template()) return true;
  }
  return false;
}

bool has_space_between_nodes(const Element& holder) {
  return std::any_of(holder.children.begin(), holder.children.end(), [](const Node* node) {
    if (const Element* const child = as_element(node)) return child->is_template() && has_space_between_nodes(*child);
    return is_blank_text(node) && node->previous != nullptr && node->next != nullptr &&
           !contains(as_text(node)->content, '\n');
  });
}

}  // namespace

SlotPieces::SlotPieces(const Element& component, const Context& context) : component_(component), context_(context) {
  collect(component);
  for (auto& [name, slot] : slots_) {
    if (!slot.pieces.empty()) slot.reception = reception_of(component, name.starts_with('[') ? "" : name, context);
  }
}

void SlotPieces::collect(const Element& parent) {
  Arena& arena = context_.arena();
  for (const Node* node : parent.children) {
    const Element* const child = as_element(node);
    if (child != nullptr && child->is_template() && child->v_slot != nullptr) {
      slots_.at(arena, child->v_slot->argument.empty() ? "default" : child->v_slot->argument).has_v_slot = true;
    } else if (child != nullptr && has_old_slot(*child)) {
      pieces_.push_back(arena, child);
      Slot& slot = slots_.at(arena, name_of(*child));
      const bool is_in_loop = &parent != &component_ && parent.loop != nullptr;
      slot.alternates |= is_in_loop && !slot.pieces.empty() && slot.pieces.back()->parent == &parent;
      slot.pieces.push_back(arena, child);
    } else if (child != nullptr && only_groups(*child)) {
      collect(*child);
    } else if (is_content(node)) {
      has_loose_content_ = true;
      if (&parent == &component_) loose_.push_back(arena, node);
    }
  }
}

bool SlotPieces::always_has_loose_content() const {
  List<const Node*> loose;
  for (const Node* node : loose_) {
    if (as_element(node) == nullptr || !is_in_mixed_chain(*as_element(node))) loose.push_back(context_.arena(), node);
  }
  return presence_of(loose, context_).kind == Presence::Kind::always;
}

std::string_view SlotPieces::name_of(const Element& piece) const { return v_slot_argument(piece, context_); }

std::string_view SlotPieces::v_slot_text(const Element& piece) const {
  const std::string_view name = context_.arena().concat({"#", name_of(piece)});
  return takes_scope(piece) ? attribute_text(context_, name, piece.slot_scope->value, piece.slot_scope->quote) : name;
}

// With `slot-scope`, Vue 2 has the slot whatever its v-if says.
bool SlotPieces::condition_is_content(const Element& piece) const {
  if (!piece.has_v_if()) return false;
  if (piece.loop != nullptr) return true;
  if (!takes_scope(piece) || piece.slot_scope->name != "slot-scope") return false;
  const Reception& reception = slot_of(piece).reception;
  const bool is_noticed = reception.function_test.exists() || reception.tests_any_slot || !reception.is_all_seen();
  return depends_on(piece.branch, piece.slot_scope) || (is_noticed && !is_in_chain(piece));
}

bool SlotPieces::is_in_scoped_chain(const Element& piece) const {
  if (!is_in_chain(piece) || !takes_scope(piece) || !is_short_chain(piece)) return false;
  const Element* first = &piece.last_branch();
  for (const Element* branch = first; branch != nullptr; branch = branch->previous_branch) {
    if (!takes_scope(*branch) || branch->loop != nullptr || v_slot_text(*branch) != v_slot_text(piece)) return false;
    // With a name, Vue 2 renders this one as a <template> element.
    if (branch->is_template() && branch->slot != nullptr) return false;
    first = branch;
  }
  return !first->is_template();
}

Presence SlotPieces::presence_in_place(const Element& piece) const {
  if (takes_scope(piece)) return Presence::always();
  if (!loop_makes_slots(piece)) {
    return condition_is_content(piece) ? presence_of(piece, context_) : presence_in_branch(piece, context_);
  }
  const std::string_view list = piece.loop->expression != nullptr ? piece.loop->expression->code : "";
  if (piece.branch == nullptr && (list == "$slots" || list == "$scopedSlots")) return Presence::always();
  const bool each_renders = piece.branch == nullptr && presence_inside(piece, context_).kind == Presence::Kind::always;
  // Vue 3 ignores a v-for beside the v-if of a slot, so this condition has nowhere to go.
  return each_renders ? Presence::always()
                      : Presence{.kind = Presence::Kind::unknown, .cause = context_.text(piece.loop->span)};
}

bool SlotPieces::needs_guard(const Element& piece, const Presence& presence) const {
  const Reception& reception = slot_of(piece).reception;
  return presence.kind != Presence::Kind::always &&
         (reception.tests_presence() || (reception.fallback.exists() && !presence.is_one_node));
}

bool SlotPieces::gets_guard(const Element& piece, const Presence& presence) const {
  if (!presence.is_conditional() || presence.follows_from(piece.branch, context_)) return false;
  const bool costs_nothing = presence.effect.empty() || presence.lone_v_if != nullptr;
  return needs_guard(piece, presence) || (costs_nothing && !slot_of(piece).reception.is_all_seen());
}

// Slots of one name may be several only as branches of one chain, and such a chain holds nothing but slots.
bool SlotPieces::branch_can_stay(const Element& branch, const Element& last) const {
  if (branch.is_template() && branch.v_slot != nullptr) return true;
  if (!has_old_slot(branch) || joins_loose_content(branch)) return false;
  const bool has_chain = is_in_chain(branch);
  if (has_chain && condition_is_content(branch) && !is_in_scoped_chain(branch)) return false;
  // A further condition would hand the turn on to the next branch.
  if (branch.next_branch != nullptr && gets_guard(branch, presence_in_place(branch))) return false;
  const Slot& slot = slot_of(branch);
  return (has_chain || !slot.has_v_slot) && is_short_chain(*slot.pieces.front()) &&
         is_short_chain(*slot.pieces.back()) && &slot.pieces.front()->last_branch() == &last &&
         &slot.pieces.back()->last_branch() == &last;
}

bool SlotPieces::can_stay(const Element& piece) const {
  if (group_of(piece) != nullptr || !is_short_chain(piece)) return false;
  const Element& last = piece.last_branch();
  for (const Element* branch = &last; branch != nullptr; branch = branch->previous_branch) {
    if (!branch_can_stay(*branch, last)) return false;
  }
  return true;
}

bool SlotPieces::can_leave_group(const Element& piece) const {
  const Element& group = *piece.parent;
  const bool has_one_loop = piece.loop == nullptr || group.loop == nullptr;
  const bool tests_each_turn = group.loop != nullptr && group.branch != nullptr;
  // Vue 2 honours a scope only directly inside the component.
  return group.parent == &component_ && is_short_chain(group) && has_one_loop && !tests_each_turn &&
         !takes_scope(piece);
}

bool SlotPieces::can_gather(const Element& piece) const {
  const Slot& slot = slot_of(piece);
  const Element* const group = group_of(piece);
  if (slot.alternates || slot.has_v_slot || !is_short_chain(piece)) return false;
  if ((group != nullptr && !can_leave_group(piece)) || (piece.loop != nullptr && is_in_chain(piece))) return false;
  // Of several scoped slots with one name, Vue 2 renders only the last.
  if (takes_scope(piece)) return slot.pieces.size() == 1 && !joins_loose_content(piece);
  const bool name_varies = loop_makes_slots(piece) || (group != nullptr && depends_on(piece.slot, group->loop));
  return !name_varies || slot.pieces.size() == 1;
}

void SlotPieces::weigh_missing_guard(const Element& piece, const Presence& presence, FixDraft& fix) const {
  const Slot& slot = slot_of(piece);
  const auto keeps_space = [](const Element* each) { return each->is_template() && has_space_between_nodes(*each); };
  // Vue 3 finds out by itself that a fallback is due, unless a space is left.
  if (!slot.reception.tests_presence() && std::none_of(slot.pieces.begin(), slot.pieces.end(), keeps_space)) {
    fix.vue3_only();
  } else if (presence.kind == Presence::Kind::never) {
    fix.assuming(context_.format("<{}> may take the empty slot for filled", {component_.tag}));
  } else {
    fix.assuming(context_.format("`{}` always renders something, or <{}> may take the slot for filled",
                                 {presence.is_conditional() ? presence.condition : presence.cause, component_.tag}));
  }
}

}  // namespace vtc::audit
