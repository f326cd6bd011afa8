// Rewrites that spare a child component its render, by no longer passing it a new object or function each time.
#include <algorithm>

#include "common/html/events.h"
#include "common/js/query.h"
#include "compilers/v3/render_tree.h"
#include "migration/audit/facts/fallthrough.h"
#include "migration/audit/rewriting/scripts.h"
#include "optimize/computed.h"
#include "optimize/facts/held_values.h"
#include "optimize/rewrites/forced_renders.h"
#include "optimize/rewrites/prop_names.h"
#include "optimize/weights.h"

namespace vtc::optimize {
namespace {

constexpr RewriteKind stable_prop{.id = "stable-prop", .summary = "Pass a value that stays the same object"};
constexpr RewriteKind declare_emits{.id = "declare-emits", .summary = "Declare the event in the child's emits"};

// The least that shows anything: an element with a text.
constexpr PerVersion<Cost> smallest_render{{2, 2}, {1, 1}};

template <class Test>
bool has_attribute(const Element& element, Test test) {
  return std::any_of(element.attributes.begin(), element.attributes.end(), test);
}

struct KnownChild : audit::Child {
  const ChildRender* render = nullptr;
};

KnownChild child_behind(Proposer& proposer, const Element& tag) {
  KnownChild child{audit::child_of(tag, proposer.context).value_or(audit::Child{})};
  if (child.component != nullptr)
    child.render = proposer.children.find(*child.component, proposer.context.evaluator().modules());
  return child;
}

// What any rewrite rests on that takes renders away from the child. `passed` are the props that it knows all about.
void spare_child(Proposer& proposer, Proposal& proposal, const KnownChild& child, const NameMap<bool>& passed) {
  const audit::Context& context = proposer.context;
  const std::string_view tag = proposal.element->tag;
  const std::string_view needs_no_render = context.format("<{}> shows only reactive state.", {tag});
  proposal.child = {.cost = child.render != nullptr ? child.render->cost : smallest_render,
                    .is_measured = child.render != nullptr};
  if (child.render == nullptr) {
    proposal.speculate(needs_no_render);
    proposal.assumption =
        "The child's template is unknown, so its render counts as one element with a text. A real child saves more.";
    return;
  }
  proposal.assumption = context.format("<{}> is given nothing else that has changed.", {tag});
  const auto may_be_stale = [&](std::string_view name) { return proposer.may_run_on_vue2 && !passed.contains(name); };
  const List<std::string_view>& objects = child.render->shown_objects;
  const bool has_content =
      std::any_of(proposal.element->children.begin(), proposal.element->children.end(), source::is_content);
  if (!child.is_fully_known() || !child.render->shows_only_state || has_content ||
      std::any_of(objects.begin(), objects.end(), may_be_stale)) {
    proposal.doubt(needs_no_render);
  }
  if (child.component->has_update_hook)
    proposal.doubt(context.format("The update hooks of <{}> need not run when nothing has changed.", {tag}));
}

// False if the child changes the value in place, which a new one at each render has undone so far.
bool suits_child(Proposer& proposer, const Attribute& prop, const PropUse& use, Proposal& proposal) {
  const audit::Context& context = proposer.context;
  const std::string_view tag = prop.element->tag;
  const bool is_function = js::as<js::Function>(js::without_casts(prop.value_syntax())) != nullptr;
  if (use.constancy == Constancy::unconfirmed && !is_function)
    proposal.doubt(context.format("<{}> never changes `{}` in place.", {tag, prop.target()}));
  if (use.is_watched)
    proposal.doubt(
        context.format("What <{}> does when `{}` changes need not happen at each render.", {tag, prop.target()}));
  if (is_function && !prop.expression->references.empty())
    proposal.doubt(context.format("What the function for `{}` gives depends only on reactive state.", {prop.target()}));
  return use.constancy != Constancy::live;
}

bool holds_only_primitives(Proposer& proposer, const source::Expression& value) {
  return std::all_of(value.references.begin(), value.references.end(), [&](const source::Reference& each) {
    return holds_primitive(each.name, proposer.state.code) || proposer.state.of_member(each.name) == Constancy::fixed;
  });
}

// Empty if the value cannot move to the script.
std::string_view stable_name_for(Proposer& proposer, const Attribute& prop, ComputedProperties& computed) {
  const std::string_view forwarded = forwarded_function(prop, proposer.state.code);
  if (!forwarded.empty()) return forwarded;
  const std::optional<std::string_view> value = computed.code.of(*prop.expression);
  const bool is_constant = prop.expression->references.empty() || js::as<js::Function>(prop.value_syntax()) != nullptr;
  if (!value) return "";
  const std::string_view present = member_with_value(prop, *value, proposer.state.code);
  if (!present.empty()) return present;
  return computed.add(name_for_stable(prop, proposer.written, proposer.arena), *value, is_constant,
                      receiver_of(prop, proposer.arena));
}

// It is closed most of the time, and while it is open little happens behind it. It is told by its name.
bool is_shown_briefly(const Element& tag, Arena& arena) {
  const std::string_view name = lower_case(arena, tag.tag);
  return name.ends_with("modal") || name.ends_with("dialog") || name.ends_with("alert") || name.ends_with("toast");
}

bool seldom_spares_child(Proposer& proposer, const Element& tag) {
  const auto may_be_new = [&](const Attribute& each) { return may_make_new_value(proposer, each); };
  return has_attribute(tag, may_be_new) || (tag.loop == nullptr && (is_shown_briefly(tag, proposer.arena) ||
                                                                    !proposer.triggers.has_other(tag, tag.start_tag)));
}

bool is_in_list(const Element& tag) {
  const Element* row = &tag;
  while (row != nullptr && row->loop == nullptr) row = row->parent;
  return row != nullptr;
}

// Checking a condition is worth it only where the code shows that the child is spared in ordinary use.
void weigh_condition(Proposer& proposer, Proposal& proposal) {
  const Element& tag = *proposal.element;
  const bool is_heavy = is_in_list(tag) || proposal.child->cost.v2.created >= least_vnodes_of_costly_child;
  if (!proposal.is_safe && !proposer.triggers.has_other(tag, tag.start_tag, is_heavy ? Pace::action : Pace::browsing))
    proposal.belittle();
}

std::optional<Proposal> propose_stable_props(Proposer& proposer, const Element& tag) {
  Arena& arena = proposer.arena;
  const KnownChild child = child_behind(proposer, tag);
  Proposal proposal(stable_prop, tag, proposer.context);
  ComputedProperties computed(proposer, proposal);
  NameMap<bool> passed;
  for (const Attribute& prop : tag.attributes) {
    if (!makes_new_value(prop)) continue;
    const std::string_view name = camelize(arena, prop.target());
    const PropUse* const known = child.render != nullptr ? child.render->props.find(name) : nullptr;
    const PropUse use =
        known != nullptr ? *known
                         : PropUse{!child.is_fully_known() || child.render == nullptr, false, Constancy::unconfirmed};
    // Vue 2 renders a child again only for a prop that its render has read.
    const PerVersion<bool> causes_render{use.is_rendered, makes_new_value_on_vue3(proposer, prop)};
    if (!causes_render.v2 && !causes_render.v3) continue;
    if (reads_template_variable(*prop.expression) || !suits_child(proposer, prop, use, proposal) ||
        !can_be_computed(proposer, *prop.expression, proposal)) {
      return std::nullopt;
    }
    const std::string_view stable = stable_name_for(proposer, prop, computed);
    if (stable.empty()) return std::nullopt;
    proposal.fix.replace(prop.value_span, stable);
    proposal.spares_child.v2 |= causes_render.v2;
    proposal.spares_child.v3 |= causes_render.v3;
    if (holds_only_primitives(proposer, *prop.expression)) passed.at(arena, name);
  }
  const auto is_new_listener = [&](const Attribute& each) {
    return makes_new_listener(proposer, each, child.component);
  };
  proposal.spares_child.v2 &= !is_forced_on_vue2(proposer, tag, child.component);
  proposal.spares_child.v3 &= !is_forced_on_vue3(proposer, tag) && !has_attribute(tag, is_new_listener);
  if (!proposal.spares_child.v2 && !proposal.spares_child.v3) return std::nullopt;

  computed.finish();
  spare_child(proposer, proposal, child, passed);
  proposal.confirm(
      proposer.context.format("<{}> neither changes nor watches the value, and shows only reactive state.", {tag.tag}));
  if (seldom_spares_child(proposer, tag)) proposal.belittle();
  weigh_condition(proposer, proposal);
  proposal.pays_often = proposer.triggers.has_frequent(tag, tag.start_tag);
  return proposal;
}

// Vue 3 warns of any event that is missing from an `emits`, so all that the child emits go in.
void declare_in_child(Proposer& proposer, Proposal& proposal, const KnownChild& child) {
  const audit::Context& context = proposer.context;
  const project::Component& component = *child.component;
  const List<std::string_view> events = audit::undeclared_events(component, context);
  proposal.is_whole = audit::add_to_emits(context, proposal.fix, component, events);
  if (!proposal.is_whole) proposal.speculate(context.format("The events are declared in <{}> by hand.", {child.tag}));
  Buffer quoted(proposer.arena);
  for (const std::string_view event : events) quoted << (quoted.empty() ? "'" : ", '") << event << '\'';
  proposal.script = context.format("emits: [{}]", {quoted.view()});
  NameMap<bool> passed_on;
  for (const std::string_view event : events) {
    const audit::Fallthrough way = audit::follow_listener(child, event, context);
    const bool reaches_other = way.inner_root_emits || html::is_dom_event(event) || component.reads_attrs ||
                               way.end == audit::Fallthrough::End::unseen || way.last != &component;
    if (reaches_other) passed_on.at(proposer.arena, event);
  }
  if (!passed_on.empty()) {
    proposal.doubt(context.format("No listener for {} needs to reach the root of <{}>.",
                                  {listed(passed_on, proposer.arena), child.tag}));
  }
  if (component.emits_unknown_events) proposal.doubt("The events whose names it computes are added to the list.");
}

// Vue 3 takes an undeclared listener for an attribute, and renders the child again when it is a new function.
std::optional<Proposal> propose_emits(Proposer& proposer, const Element& tag) {
  const audit::Context& context = proposer.context;
  const KnownChild child = child_behind(proposer, tag);
  const project::Registration* const registration = context.find_tag(tag.rendered_tag()).registration;
  const bool is_in_project = context.project().vue_major(context.file()) != 0;
  if (child.component == nullptr && (is_in_project || registration != nullptr)) return std::nullopt;
  Buffer events(proposer.arena);
  for (const Attribute& listener : tag.attributes) {
    if (!makes_new_listener(proposer, listener, child.component)) continue;
    const std::string_view event = listener.event();
    const bool is_emitted = child.component == nullptr || audit::emitted_event(*child.component, event) ||
                            audit::emitted_event(*child.component, camelize(proposer.arena, event));
    // It is meant for the child's root element, or is a prop.
    if (listener.modifier("native") != nullptr || !is_emitted ||
        (child.component != nullptr && audit::declares_event(*child.component, event, proposer.arena))) {
      return std::nullopt;
    }
    events << (events.empty() ? "'" : ", '") << event << '\'';
  }
  if (events.empty()) return std::nullopt;

  Proposal proposal(declare_emits, tag, context);
  proposal.spares_child.v3 = true;
  if (child.component != nullptr) {
    declare_in_child(proposer, proposal, child);
  } else {
    proposal.script = context.format("emits: [{}]", {events.view()});
    proposal.is_whole = false;
    proposal.speculate(
        context.format("The option goes in <{}>, which emits the event itself: a declared listener no "
                       "longer falls through to its root element.",
                       {tag.tag}));
  }
  spare_child(proposer, proposal, child, {});
  if (has_attribute(tag, [&](const Attribute& each) { return may_make_new_value(proposer, each); }))
    proposal.belittle();
  weigh_condition(proposer, proposal);
  proposal.confirm(context.format("<{}> emits the event itself, and shows only reactive state.", {tag.tag}));
  return proposal;
}

}  // namespace

void consider_children(Proposer& proposer) {
  for (const Element* const tag : proposer.written.elements) {
    if (!tag->is_component() || v3::built_in_component(tag->tag) != v3::Helper::none) continue;
    if (has_attribute(*tag, makes_new_value)) proposer.consider(*tag, propose_stable_props);
    const auto is_new_listener = [&](const Attribute& each) { return makes_new_listener(proposer, each, nullptr); };
    const auto is_new_value = [&](const Attribute& each) { return makes_new_value_on_vue3(proposer, each); };
    if (has_attribute(*tag, is_new_listener) && !has_attribute(*tag, is_new_value) &&
        !is_forced_on_vue3(proposer, *tag))
      proposer.consider(*tag, propose_emits);
  }
}

}  // namespace vtc::optimize
