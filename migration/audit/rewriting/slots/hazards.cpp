#include "migration/audit/rewriting/slots/hazards.h"

#include <algorithm>
#include <span>

#include "migration/audit/rewriting/conditions.h"

namespace vtc::audit {
namespace {

std::span<const Expression* const> expressions_within(Span span, const Context& context) {
  const List<const Expression*>& all = context.model().expressions;
  const auto first_from = [&](std::uint32_t offset) {
    return std::partition_point(all.begin(), all.end(),
                                [offset](const Expression* each) { return each->span.begin < offset; });
  };
  return {first_from(span.begin), first_from(span.end)};
}

// The first name of the instance that rendering this part reads, and that `is_wanted`; empty if there is none.
template <class Test>
std::string_view rendered_name(Span span, const Context& context, Test is_wanted, const Attribute* skipped = nullptr) {
  for (const Expression* expression : expressions_within(span, context)) {
    if (expression->role == ExpressionRole::handler || (skipped != nullptr && expression->attribute == skipped))
      continue;
    for (const Reference& reference : expression->references) {
      if (reference.is_on_instance() && is_wanted(reference.name)) return reference.name;
    }
  }
  return {};
}

bool holds_outlet(const Element& element) {
  return element.is_slot_outlet() ||
         std::any_of(element.children.begin(), element.children.end(), [](const Node* child) {
           return as_element(child) != nullptr && holds_outlet(*as_element(child));
         });
}

// Vue 2 looks for a <slot> in first branches only, and not in the slots that the content fills itself.
bool shows_outlet_to_vue2(const Element& element) {
  if (element.is_slot_outlet()) return true;
  return element.v_slot == nullptr &&
         std::any_of(element.children.begin(), element.children.end(), [](const Node* node) {
           const Element* const child = as_element(node);
           return child != nullptr && child->previous_branch == nullptr && !child->picks_slot() &&
                  shows_outlet_to_vue2(*child);
         });
}

bool has_slot_scope(const Element& element) {
  return element.slot_scope != nullptr || (element.v_slot != nullptr && element.v_slot->parameters != nullptr);
}

template <class Test>
bool is_or_lies_in(const Element* element, Test test) {
  while (element != nullptr && !test(*element)) element = element->parent;
  return element != nullptr;
}

// Vue 2 renders a receiver of v-slot content again only if it has reason to think that the content has changed.
bool vue2_always_refreshes(const Element& component) {
  return is_or_lies_in(&component, [](const Element& each) { return each.loop != nullptr; }) ||
         is_or_lies_in(component.parent, has_slot_scope);
}

bool vue2_misses_forwarded_content(const Element& component, const Element& holder, Span span, const Context& context) {
  const bool reads_slots = !rendered_name(span, context, [](std::string_view name) {
                              return name == "$slots" || name == "$scopedSlots";
                            }).empty();
  if (!reads_slots && !holds_outlet(holder)) return false;
  const bool lies_in_slot = is_or_lies_in(&component, [&](const Element& each) {
    return each.picks_slot() || (&each != &component && each.v_slot != nullptr);
  });
  const bool is_noticed = (&holder != &component && holder.has_v_if()) || shows_outlet_to_vue2(holder);
  return lies_in_slot || !is_noticed;
}

bool shares_tag_with_other_branch(const Element& element) {
  if (!is_short_chain(element)) return true;
  for (const Element* branch = &element.last_branch(); branch != nullptr; branch = branch->previous_branch) {
    if (branch != &element && (branch->tag == element.tag || branch->is_template() || element.is_template()))
      return true;
  }
  return false;
}

// It tells one use of a component from another by a hash of the content, but only under a v-if, not under a v-else.
bool vue2_confuses_branches(const Element& component) {
  if (is_or_lies_in(&component, [](const Element& each) { return each.has_v_if(); })) return false;
  for (const Element* each = &component; each != nullptr && each->key == nullptr; each = each->parent) {
    if (each->previous_branch != nullptr && shares_tag_with_other_branch(*each)) return true;
  }
  return false;
}

// As tabs do, which take the titles out of the nodes of their panes.
bool is_read_by_outer_component(const Element& component, const Context& context) {
  const Element* outer = component.parent;
  while (outer != nullptr && outer->is_template()) outer = outer->parent;
  return outer != nullptr && outer->is_component() && reception_of(*outer, "default", context).reading.needs_nodes;
}

std::string_view assumption_about_receiver(const Element& component, std::string_view name, const Reception& reception,
                                           const Context& context) {
  using Source = Reception::Source;
  const std::string_view slot = name.empty() ? "this slot" : context.format("the slot `{}`", {name});
  if (reception.source >= Source::computed)
    return context.format("`{}` is always a component, and none needs the nodes of {}", {component.is->value, slot});
  if (reception.source == Source::unseen || (reception.source == Source::partly_seen && !reception.takes_slot)) {
    return context.format("<{}>, whose source was not found, is a Vue component that renders {} on Vue 3 too",
                          {component.rendered_tag(), slot});
  }
  if (reception.reading.needs_nodes)
    return context.format("<{}> gets the nodes of {} by calling it, and needs no element of theirs",
                          {component.tag, slot});
  if (reception.has_source() && !reception.takes_slot && is_read_by_outer_component(component, context))
    return context.format("the component around <{}> gets the nodes of {} by calling it", {component.tag, slot});
  return {};
}

}  // namespace

void weigh_on_vue2(const Element& component, const Element& holder, Span span, const Reception& reception,
                   FixDraft& fix, const Context& context) {
  const project::Component& caller = context.own_summary();
  const bool has_state = !rendered_name(span, context, [](std::string_view) { return true; }).empty();
  const bool goes_stale =
      !vue2_always_refreshes(component) && ((caller.forces_updates && has_state) || vue2_confuses_branches(component) ||
                                            vue2_misses_forwarded_content(component, holder, span, context));
  // A computed value that tests the slot would come to depend on all that the content reads.
  const bool may_come_and_go = holder.branch != nullptr || holder.loop != nullptr || !holder.is_native();
  const bool is_read_too_early = reception.reading.is_between_renders;
  const bool refreshes_computed = reception.reading.is_in_computed && has_state && may_come_and_go;
  // Element UI's <el-descriptions> looks for the labels among the nodes of its items.
  const bool is_found_by_attribute = component.renders("el-descriptions-item");
  if (goes_stale || is_found_by_attribute || is_read_too_early || refreshes_computed || reception.reading.needs_nodes ||
      reception.source == Reception::Source::partly_seen || (caller.has_update_hook && has_state)) {
    fix.vue3_only();
  }
}

void weigh_beside_empty_children(const Element& component, const Element& content, const Reception& reception,
                                 FixDraft& fix) {
  const bool is_read = reception.own_test.exists() || reception.tests_any_slot || !reception.has_source();
  const bool keeps_condition = content.has_v_if() && content.parent == &component && content.loop == nullptr;
  if (is_read && !keeps_condition && !vue2_always_refreshes(component)) fix.vue3_only();
}

void weigh_scoped_condition(const Element& component, const Element& content, FixDraft& fix) {
  if (content.branch != nullptr && vue2_confuses_branches(component)) fix.vue3_only();
}

void weigh_receiver(const Element& component, std::string_view name, const Reception& reception, FixDraft& fix,
                    const Context& context) {
  fix.assuming(assumption_about_receiver(component, name, reception, context));
}

void weigh_caller(const Element& content, const Attribute* outside, FixDraft& fix, const Context& context) {
  const project::Component& caller = context.own_summary();
  const std::string_view state = rendered_name(
      content.span, context, [](std::string_view) { return true; }, outside);
  if (state.empty()) return;
  if (is_or_lies_in(content.is_template() ? &content : content.parent,
                    [](const Element& each) { return each.find(Directive::once) != nullptr; })) {
    fix.assuming(context.format("`{}` never changes, as v-once does not reach into a v-slot", {state}));
  }
  const bool is_rendered_elsewhere = is_or_lies_in(
      content.parent->parent, [](const Element& each) { return each.v_slot != nullptr || each.slot_scope != nullptr; });
  if (caller.has_update_hook && !is_rendered_elsewhere) {
    fix.assuming(context.format("this component's update hooks need not run when only `{}` changes", {state}));
  }
  if (!caller.forces_updates || !caller.is_fully_known) return;
  const std::string_view loose = rendered_name(content.span, context, [&](std::string_view name) {
    return is_lower(name[0]) && name != "undefined" && caller.member(name) == nullptr;
  });
  if (!loose.empty())
    fix.assuming(context.format("`{}` is reactive, as `$forceUpdate` does not reach into a v-slot", {loose}));
}

}  // namespace vtc::audit
