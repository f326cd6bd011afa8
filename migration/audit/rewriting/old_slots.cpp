#include "migration/audit/rewriting/old_slots.h"

#include <algorithm>

#include "migration/audit/rewriting/conditions.h"
#include "migration/audit/rewriting/slots/hazards.h"
#include "migration/audit/rewriting/slots/pieces.h"
#include "migration/audit/rewriting/slots/slot_name.h"

namespace vtc::audit {
namespace {

bool is_scoped_like_v_slot(const Element& branch) {
  return (branch.is_template() && branch.v_slot != nullptr) ||
         (takes_scope(branch) && branch.slot_scope->name == "scope");
}

// Vue 2 files a whole chain under its first branch. After `slot-scope` it drops the other branches or renders them in
// that slot, and after a plain element it gives them no scope.
bool vue2_misreads_chain(const Element& piece) {
  if (!is_in_chain(piece) || !is_short_chain(piece)) return false;
  bool has_scoped = false;
  bool has_plain = false;
  const Element* first = nullptr;
  for (const Element* branch = &piece.last_branch(); branch != nullptr; branch = branch->previous_branch) {
    (takes_scope(*branch) || is_scoped_like_v_slot(*branch) ? has_scoped : has_plain) = true;
    first = branch;
  }
  return has_scoped && (has_plain || !is_scoped_like_v_slot(*first));
}

class SlotConverter {
 public:
  SlotConverter(const Element& component, const Context& context)
      : pieces_(component, context), component_(component), context_(context), arena_(context.arena()) {}

  List<OldSlot> convert() {
    List<OldSlot> slots;
    for (const Element* piece : pieces_.all()) slots.push_back(arena_, {piece, nullptr, obstacle_to(*piece)});
    const auto blocks_others = [&](const OldSlot& slot) {
      const Element& piece = *slot.element;
      return !slot.advice.empty() && (pieces_.is_entangled(piece) || pieces_.slot_of(piece).pieces.size() > 1 ||
                                      (!takes_scope(piece) && piece.slot != nullptr && !piece.slot->is_static()));
    };
    if (std::any_of(slots.begin(), slots.end(), blocks_others)) return slots;
    names_may_clash_ = std::any_of(slots.begin(), slots.end(), [&](const OldSlot& slot) {
      return name_clash(*slot.element, pieces_) != NameClash::none;
    });

    List<OldSlot*> gathered;
    for (OldSlot& slot : slots) {
      if (!slot.advice.empty() && pieces_.name_of(*slot.element).empty()) continue;
      if (!pieces_.can_stay(*slot.element)) {
        gathered.push_back(arena_, &slot);
      } else if (slot.advice.empty()) {
        FixDraft& fix = new_fix(slot.element->last_branch());
        convert_in_place(pieces_, *slot.element, fix);
        slot.fix = &weighed(*slot.element, fix);
      }
    }
    gather(gathered);
    weigh_what_is_left(slots);
    return slots;
  }

 private:
  // Content that may share a slot is converted all at once or not at all.
  FixDraft& new_fix(const Element& partner) const {
    const Element& anchor = names_may_clash_ ? component_ : partner;
    // One element can be both a component with slots and the content of another's, and those edits overlap.
    Buffer group(arena_);
    group << (&anchor == &component_ ? "slots of " : "slot at ") << anchor.span.begin;
    return arena_.make<FixDraft>(&arena_, context_.file(), "Use v-slot")->in_group(group.view(), context_.file());
  }

  // What to write by hand, where no v-slot in the piece's place would do the same.
  std::string_view obstacle_to(const Element& piece) const {
    if (component_.v_slot != nullptr)
      return "Move the component's own v-slot to a `<template #default>`, and give this content a `<template>` beside "
             "it.";
    if (pieces_.name_of(piece).empty())
      return "Compute the slot's name in a method or a computed value, and write `<template #[name]>`.";
    if (pieces_.slot_of(piece).reception.source == Reception::Source::element)
      return "A native element renders no named slot. Write the element and the component as two branches of a v-if.";
    if (name_clash(piece, pieces_) == NameClash::seen)
      return "v-slot keeps only the last content for a name. Write one `<template>` a slot, and choose or filter "
             "inside it.";
    return {};
  }

  FixDraft& weighed(const Element& piece, FixDraft& fix) const {
    const Reception& reception = pieces_.slot_of(piece).reception;
    const std::string_view name = pieces_.name_of(piece);
    // A scoped slot is a function on Vue 2 already, so its receiver can tell no difference.
    if (takes_scope(piece)) {
      weigh_scoped_condition(component_, piece, fix);
    } else {
      weigh_on_vue2(component_, piece, piece.span, reception, fix, context_);
      const bool keeps_branch_outside = pieces_.can_stay(piece) && !pieces_.condition_is_content(piece);
      weigh_caller(piece, keeps_branch_outside ? piece.branch : nullptr, fix, context_);
      weigh_receiver(component_, name.starts_with('[') ? "" : name, reception, fix, context_);
    }
    if (name_clash(piece, pieces_) == NameClash::possible) {
      fix.assuming(
          context_.format("`{}` is never null, and names a slot that no other content fills", {piece.slot->value}));
    }
    if (vue2_misreads_chain(piece) && !pieces_.is_in_scoped_chain(piece))
      fix.assuming("each branch is meant to fill its own slot, which on Vue 2 only the first one does");
    return fix;
  }

  void gather(const List<OldSlot*>& slots) const {
    const auto is_possible = [&](const OldSlot* slot) {
      return slot->advice.empty() && pieces_.can_gather(*slot->element);
    };
    if (slots.empty() || !std::all_of(slots.begin(), slots.end(), is_possible)) return;
    // The first fix holds the edits. The others only join its group, with an edit that changes nothing.
    for (OldSlot* slot : slots) {
      FixDraft& fix = new_fix(component_);
      if (slot == slots.front()) gather_pieces(pieces_, fix);
      fix.replace(component_.tag_span(), component_.tag);
      slot->fix = pieces_.joins_loose_content(*slot->element) ? &fix : &weighed(*slot->element, fix);
    }
  }

  void weigh_what_is_left(const List<OldSlot>& slots) const {
    const auto may_stay_empty = [&](const OldSlot& slot) {
      const bool stays = slot.fix == nullptr || !slot.fix->fix().runs_on_vue2 || !slot.fix->fix().is_safe();
      return stays && !takes_scope(*slot.element) &&
             (pieces_.group_of(*slot.element) != nullptr || !is_short_chain(*slot.element) ||
              presence_of(*slot.element, context_).kind != Presence::Kind::always);
    };
    const bool keeps_children = pieces_.has_loose_content() || std::any_of(slots.begin(), slots.end(), may_stay_empty);
    if (!keeps_children || pieces_.always_has_loose_content()) return;
    for (const OldSlot& slot : slots) {
      if (slot.fix != nullptr && !takes_scope(*slot.element))
        weigh_beside_empty_children(component_, *slot.element, pieces_.slot_of(*slot.element).reception, *slot.fix);
    }
  }

  const SlotPieces pieces_;
  const Element& component_;
  const Context& context_;
  Arena& arena_;
  bool names_may_clash_ = false;
};

bool has_old_slots(const Element& parent) {
  return std::any_of(parent.children.begin(), parent.children.end(), [](const Node* node) {
    const Element* const child = as_element(node);
    return child != nullptr && (has_old_slot(*child) || (only_groups(*child) && has_old_slots(*child)));
  });
}

}  // namespace

List<OldSlot> convert_old_slots(const Element& component, const Context& context) {
  if (!component.is_component() || !has_old_slots(component) || is_custom_element(component, context)) return {};
  return SlotConverter(component, context).convert();
}

const Element* slot_receiver(const Element& element) {
  const Element* parent = element.parent;
  while (parent != nullptr && only_groups(*parent)) parent = parent->parent;
  return parent != nullptr && parent->is_component() ? parent : nullptr;
}

}  // namespace vtc::audit
