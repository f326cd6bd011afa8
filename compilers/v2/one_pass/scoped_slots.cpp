// Scoped slots are met among a component's children, but belong in its data object, which is written by then.
#include <algorithm>

#include "common/base/key_order.h"
#include "compilers/v2/generate/phrases.h"
#include "compilers/v2/generate/slot_phrases.h"
#include "compilers/v2/one_pass/walk.h"

namespace vtc::v2 {
namespace {

// Each new name is compared with all the earlier ones.
constexpr std::size_t most_slots = 256;

// The order of an object's keys would then differ from that of the slots.
bool may_move_a_slot(const List<std::string_view>& names, std::string_view name) {
  return names.size() == most_slots || is_array_index(name) ||
         std::find(names.begin(), names.end(), name) != names.end();
}

}  // namespace

bool Walk::write_scoped_slot(const Tag& tag, Content& siblings) {
  Element& slot = tag.element;
  if (may_move_a_slot(siblings.slot_names, slot.slot_target_code())) return false;
  if (slot.repeats() && (slot.if_condition != nullptr || !of_generator_.empty())) return false;
  const std::size_t begin = out_.size();
  if (!siblings.slot_names.empty()) out_ << ',';
  siblings.slot_names.push_back(arena_, slot.slot_target_code());
  siblings.has_any = true;
  siblings.ends_in_blank = false;

  const bool starts_chain = slot.if_condition != nullptr && !tests_inside_slot(slot);
  if (starts_chain) out_.append('(', slot.if_condition->code, ")?");
  if (slot.repeats()) open_loop(out_, slot, of_generator_);
  bool holds_slot_outlet = false;
  if (!write_slot_function(tag, slot, holds_slot_outlet)) return false;
  if (slot.repeats()) out_ << end_of_loop;
  if (starts_chain) out_ << ":null";
  move_to_slots(begin);

  siblings.chain = {.branches = starts_chain ? 1U : 0U, .is_of_slots = true};
  siblings.has_slot_that_may_change |= holds_slot_outlet || may_come_and_go(slot);
  return true;
}

bool Walk::write_slot_function(const Tag& tag, Element& slot, bool& holds_slot_outlet) {
  const Tag unreached{tag.element, {}, tag.has_content, tag.is_everyday};
  const bool tests_inside = slot.if_condition != nullptr && tests_inside_slot(slot);
  open_scoped_slot(out_, slot);
  if (tests_inside) out_.append('(', slot.if_condition->code, ")?");
  Content content;
  ++open_slots_;
  const bool is_written = slot.is_template()
                              ? write_children(unreached, slot, content, "", "undefined") && content.slot_names.empty()
                              : write_bare_element(unreached, content);
  --open_slots_;
  if (tests_inside) out_ << (slot.is_template() ? ":undefined" : ":_e()");
  close_scoped_slot(out_, slot);
  holds_slot_outlet = slot.is_slot_outlet() || content.holds_slot_outlet;
  return is_written;
}

// With v-slot on the component itself, all its children are one slot.
bool Walk::write_own_slot(const Tag& tag, Content& content) {
  // The tip about the keys of its children is for those that have it as their parent.
  if (tag.element.tag == "transition-group") return false;
  Element& slot = *tag.element.scoped_slots.begin()->value;
  const std::size_t begin = out_.size();
  if (!write_slot_function(tag, slot, content.has_slot_that_may_change)) return false;
  move_to_slots(begin);
  content.has_slot_that_may_change |= may_come_and_go(slot);
  content.slot_names.push_back(arena_, slot.slot_target_code());
  return true;
}

void Walk::move_to_slots(std::size_t begin) {
  slots_ << out_.view().substr(begin);
  out_.truncate(begin);
}

void Walk::insert_slots(const Element& component, const Content& content, std::size_t list_start, SlotPlace place) {
  close_scoped_slots(slots_, list_start, component, content.has_slot_that_may_change);
  std::string_view before;
  if (place.form != SlotPlace::Form::inner_field) slots_.drop_last(',');
  if (place.form == SlotPlace::Form::last_field && out_.view()[place.offset - 1] != '{') before = ",";
  if (place.form == SlotPlace::Form::whole_object) {
    before = ",{";
    slots_ << '}';
  }
  slots_.insert(list_start, arena_.concat({before, start_of_scoped_slots}));
  out_.insert(place.offset, slots_.view().substr(list_start));
  slots_.truncate(list_start);
}

}  // namespace vtc::v2
