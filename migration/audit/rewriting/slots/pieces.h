#pragma once

#include <string_view>

#include "migration/audit/context.h"
#include "migration/audit/facts/slot_reception.h"
#include "migration/audit/rewriting/slots/presence.h"

// Vue 2 adds up all the content with one slot name, wherever it stands; v-slot wants it in one <template> directly
// inside the component. So a piece of content is converted where it stands if it can be, and is otherwise gathered.
namespace vtc::audit {

inline bool has_old_slot(const Element& element) { return element.slot != nullptr || element.slot_scope != nullptr; }
inline bool only_groups(const Element& element) {
  return element.is_template() && element.v_slot == nullptr && !has_old_slot(element);
}
inline bool takes_scope(const Element& piece) {
  return piece.slot_scope != nullptr && !trim(piece.slot_scope->value).empty();
}
inline bool is_in_chain(const Element& element) {
  return element.previous_branch != nullptr || element.next_branch != nullptr;
}
inline bool depends_on(const Attribute* user, const Attribute* binder) {
  return user != nullptr && user->expression != nullptr && user->expression->uses(binder);
}
// With a scope or a name of its own, each turn of the loop is a slot; otherwise the loop is the slot's content.
inline bool loop_makes_slots(const Element& piece) {
  return piece.loop != nullptr && (takes_scope(piece) || depends_on(piece.slot, piece.loop));
}

// The content of one component's tag, by slot.
class SlotPieces {
 public:
  struct Slot {
    List<const Element*> pieces;
    Reception reception;
    bool has_v_slot = false;
    bool alternates = false;  // Two pieces share a loop; moved out, each would get its own.
  };

  SlotPieces(const Element& component, const Context& context);

  const Element& component() const { return component_; }
  const Context& context() const { return context_; }
  const List<const Element*>& all() const { return pieces_; }
  // By what follows `#`.
  const NameMap<Slot>& slots() const { return slots_; }
  bool has_loose_content() const { return has_loose_content_; }
  bool always_has_loose_content() const;

  // What follows `#`; empty if no attribute name can say it.
  std::string_view name_of(const Element& piece) const;
  const Slot& slot_of(const Element& piece) const { return *slots_.find(name_of(piece)); }
  // The <template> between the piece and the component; null if there is none.
  const Element* group_of(const Element& piece) const { return piece.parent != &component_ ? piece.parent : nullptr; }
  // `#name="scope"`.
  std::string_view v_slot_text(const Element& piece) const;

  bool is_entangled(const Element& piece) const { return group_of(piece) != nullptr || is_in_chain(piece); }
  bool joins_loose_content(const Element& piece) const { return has_loose_content_ && name_of(piece) == "default"; }
  // Whether its v-if has to stay inside the slot.
  bool condition_is_content(const Element& piece) const;
  // Whether it is a branch of a chain that Vue 2 takes, as a whole, for the content of one scoped slot.
  bool is_in_scoped_chain(const Element& piece) const;
  // When a piece that stays renders anything, given that the directives that go to its <template> let it.
  Presence presence_in_place(const Element& piece) const;
  // Whether the piece's <template> gets that as a condition.
  bool gets_guard(const Element& piece, const Presence& presence) const;
  // Whether the receiver is seen to act differently if the slot is there and renders nothing.
  bool needs_guard(const Element& piece, const Presence& presence) const;
  // Marks a fix that needs such a condition and cannot have one.
  void weigh_missing_guard(const Element& piece, const Presence& presence, FixDraft& fix) const;

  bool can_stay(const Element& piece) const;
  bool can_gather(const Element& piece) const;

 private:
  void collect(const Element& parent);
  bool branch_can_stay(const Element& branch, const Element& last) const;
  bool can_leave_group(const Element& piece) const;

  const Element& component_;
  const Context& context_;
  List<const Element*> pieces_;
  List<const Node*> loose_;  // Directly in the component.
  NameMap<Slot> slots_;
  bool has_loose_content_ = false;
};

// in_place.cpp
void convert_in_place(const SlotPieces& pieces, const Element& piece, FixDraft& fix);
// gathering.cpp. It takes all the pieces that cannot stay.
void gather_pieces(const SlotPieces& pieces, FixDraft& fix);

}  // namespace vtc::audit
