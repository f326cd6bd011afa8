#include <algorithm>

#include "compilers/v2/generate/generator.h"
#include "compilers/v2/generate/slot_phrases.h"

namespace vtc::v2 {
namespace {

bool holds_slot_outlet(const Node* node) {
  if (!node->is_element()) return false;
  const Element& element = as_element(*node);
  return element.is_slot_outlet() || std::any_of(element.children.begin(), element.children.end(), holds_slot_outlet);
}

}  // namespace

void Generator::write_slot_outlet(const Element& element) {
  open_slot_outlet(out_, element);
  if (!element.children.empty()) {
    out_ << start_of_fallback;
    write_children(element, "");
    out_ << '}';
  }
  close_slot_outlet(out_, element, !element.children.empty(), arena_);
}

void Generator::write_scoped_slots(const Element& element) {
  out_ << start_of_scoped_slots;
  const std::size_t list_start = out_.size();
  for (const auto& slot : element.scoped_slots) {
    if (out_.size() != list_start) out_ << ',';
    const Mark start = mark();
    write_scoped_slot(*slot.value, {});
    map(*slot.value, start);
  }
  const auto may_change = [](const auto& slot) {
    return may_come_and_go(*slot.value) || holds_slot_outlet(slot.value);
  };
  close_scoped_slots(out_, list_start, element,
                     std::any_of(element.scoped_slots.begin(), element.scoped_slots.end(), may_change));
}

void Generator::write_scoped_slot(const Element& content, Wrapped wrapped) {
  if (content.if_condition != nullptr && !wrapped.by_condition && !tests_inside_slot(content)) {
    write_chain(content, wrapped, &Generator::write_scoped_slot, "null");
    return;
  }
  if (content.repeats() && !wrapped.by_loop) {
    write_loop(content, wrapped, &Generator::write_scoped_slot);
    return;
  }
  open_scoped_slot(out_, content);
  if (!content.is_template()) {
    write_element(content, wrapped);
  } else if (content.if_condition != nullptr && tests_inside_slot(content)) {
    out_ << '(' << content.if_condition->code << ")?";
    write_children(content, "undefined");
    out_ << ":undefined";
  } else {
    write_children(content, "undefined");
  }
  close_scoped_slot(out_, content);
}

}  // namespace vtc::v2
