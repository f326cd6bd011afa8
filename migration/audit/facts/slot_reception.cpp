#include "migration/audit/facts/slot_reception.h"

#include <algorithm>

#include "common/html/tags.h"
#include "common/js/query.h"
#include "migration/audit/facts/built_ins.h"
#include "migration/audit/facts/libraries.h"
#include "migration/audit/facts/string_choices.h"

namespace vtc::audit {
namespace {

using Source = Reception::Source;

class ReceptionFinder {
 public:
  explicit ReceptionFinder(const Context& context) : context_(context) {}

  const Reception& reception() const { return reception_; }
  void lower_to(Source source) { reception_.source = std::max(reception_.source, source); }

  void add_tag(std::string_view tag, std::string_view name) {
    if (is_vue2_built_in(tag)) return lower_to(Source::library);
    if (html::vue2::is_reserved_tag(tag)) return lower_to(Source::element);
    const project::Resolution found = context_.find_tag(tag);
    if (found.component == nullptr) return lower_to(Source::unseen);
    const project::Component& receiver = *found.component;
    if (found.is_guess || !receiver.is_fully_known) lower_to(Source::partly_seen);
    reception_.has_template &= receiver.markup.is_known;
    // It gets the nodes themselves, as `children`, unless a template shows what it does with them.
    reception_.reading.needs_nodes |= receiver.is_functional && !receiver.markup.is_known;
    add_slot(receiver, name, true);
  }

 private:
  void add_slot(const project::Component& receiver, std::string_view name, bool is_direct) {
    constexpr std::size_t most_slots = 256;
    if (name.empty() && receiver.slots.size() > most_slots) return lower_to(Source::unseen);
    if (name.empty()) {
      for (const auto& [each, use] : receiver.slots) add_use(receiver, use, each, name, is_direct);
      return;
    }
    for (const std::string_view key : {name, project::any_slot}) {
      if (const project::SlotUse* use = receiver.slots.find(key)) add_use(receiver, *use, key, name, is_direct);
    }
  }

  void add_use(const project::Component& receiver, const project::SlotUse& use, std::string_view key,
               std::string_view name, bool is_direct) {
    const auto note = [&](project::Location& first, Span span) {
      if (!first.exists() && !span.empty()) first = {receiver.file, span};
    };
    const bool is_read = !use.read_from_slots.empty() || !use.read_from_scoped_slots.empty();
    if (key == project::any_slot) {
      reception_.tests_any_slot |= is_read;
    } else {
      note(reception_.test, use.read_from_slots);
      if (is_direct) note(reception_.own_test, use.read_from_slots);
      note(reception_.function_test, use.read_from_scoped_slots);
    }
    note(reception_.fallback, use.fallback);
    note(reception_.whitespace_outlet, use.whitespace_outlet);
    reception_.is_outlet_in_pre |= use.is_in_pre;
    reception_.reading.may_test |= use.reading.may_test;
    if (is_direct) {
      reception_.reading.add(use.reading);
      reception_.takes_slot |= is_read || use.has_outlet;
    }
    if (use.is_forwarded)
      follow(receiver, use, key == project::any_slot && use.forwarded_as.empty() ? name : use.forwarded_as);
  }

  void follow(const project::Component& forwarder, const project::SlotUse& use, std::string_view name) {
    constexpr int most_steps = 16;
    const project::Component* const next = context_.find_tag(forwarder.file, use.forwarded_to).component;
    if (next == nullptr || name.empty() || ++steps_ > most_steps) {
      reception_.forwards_out_of_sight = true;
    } else {
      add_slot(*next, name, false);
    }
  }

  const Context& context_;
  Reception reception_;
  int steps_ = 0;
};

}  // namespace

Reception reception_of(const Element& component, std::string_view name, const Context& context) {
  if (library_tag(component, context)) return {.source = Source::library};
  ReceptionFinder finder(context);
  if (!component.rendered_tag().empty()) {
    finder.add_tag(component.rendered_tag(), name);
    return finder.reception();
  }
  const StringChoices tags = string_choices(component.is->expression, context);
  if (!tags.is_closed()) finder.lower_to(Source::computed);
  for (const std::string_view tag : tags.strings) finder.add_tag(tag, name);
  return finder.reception();
}

bool is_custom_element(const Element& element, const Context& context) {
  const std::string_view tag = element.rendered_tag();
  const project::CustomElements& custom = context.app().globals().custom_elements;
  if (!custom.covers(tag)) return false;
  const project::Resolution found = context.find_tag(tag);
  return found.registration == nullptr && !found.is_local;
}

project::FunctionSlot given_as_function(std::string_view name, const Context& context) {
  const project::Component& own = context.own_summary();
  project::FunctionSlot merged{name};
  for (const std::string_view key : {name, project::any_slot}) {
    if (const project::FunctionSlot* given = context.callers(own).function_slots.find(key))
      merged = {name, merged.is_scoped || given->is_scoped, merged.may_be_empty || given->may_be_empty};
  }
  return merged;
}

}  // namespace vtc::audit
