#include <algorithm>

#include "migration/audit/facts/child.h"
#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/facts/slot_uses.h"
#include "migration/audit/members/removed_members.h"
#include "migration/audit/rewriting/script_helpers.h"

// What a parent passes in: `$listeners` and `$scopedSlots`.
namespace vtc::audit::members {
namespace {

constexpr std::string_view listeners_of_code = R"js(// Vue 3 has no $listeners. It passes them as props such as onClick.
function @(vm`: any`) {
	const listeners`: Record<string, any>` = {};
	for (const [name, listener] of Object.entries(vm.$.vnode.props || {})) {
		if (/^on[A-Z]/.test(name)) listeners[name[2].toLowerCase() + name.slice(3)] = listener;
	}
	return listeners;
})js";

// `$attrs` lacks the listeners of declared events, and an emitted event is about to be declared.
bool stays_in_attrs(std::string_view event, const js::Node* owner, const Context& context) {
  const Definition* const definition = context.script().instance(owner).definition;
  if (definition == nullptr || !definition->is_default_export) return false;
  const project::Component& component = context.component();
  return component.is_fully_known && !component.emits_unknown_events &&
         !declares_event(component, event, context.arena()) && !emitted_event(component, event);
}

void read_one_listener(const js::Member& access, const js::Member& use, std::string_view event, Draft& draft,
                       const Context& context) {
  FixDraft& fix = draft.fix("Read the listener under its name as a prop").vue3_only();
  const ScriptEditor editor(context, fix);
  const std::string_view prop = listener_prop(event, context.arena());
  const bool is_in_attrs = stays_in_attrs(event, access.object, context);
  const std::string_view table = is_in_attrs ? "$attrs" : "$.vnode.props?";
  const std::string_view key = std::all_of(prop.begin(), prop.end(), is_word)
                                   ? context.format(".{}", {prop})
                                   : context.format(is_in_attrs ? "[{}]" : ".[{}]", {editor.string(prop)});
  if (!is_tested(&use, context.script().scopes())) fix.assuming("the parent passes only one listener for the event");
  fix.replace({access.property->span.begin, use.span.end}, context.format("{}{}", {table, key}));
}

// Whether a computed value that spreads `$listeners` is only given to `v-on` on elements that get `$attrs` as well.
bool arrives_with_attrs(const js::Node& spread, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const auto* const computed = js::as<js::Property>(scopes.user(scopes.function_around(&spread)));
  const Definition* const definition = context.script().definition_around(&spread);
  if (computed == nullptr || definition == nullptr || !definition->is_default_export) return false;
  // What it emits is about to be declared, and so leaves `$attrs`. The object has to handle that itself.
  for (const auto& [event, use] : context.component().events(context.arena())) {
    if (!contains(context.text(computed->span), event)) return false;
  }
  bool is_used = false;
  for (const Expression* expression : context.model().expressions) {
    const Attribute* const attribute = expression->attribute;
    if (js::name_of(expression->value()) != js::key_of(*computed)) continue;
    if (attribute == nullptr || !attribute->spreads(Directive::on)) return false;
    const Attribute* const bound = attribute->element->find_spread(Directive::bind);
    const bool inherits = attribute->element->is_rendered_root() && !context.component().keeps_attrs.exists();
    if (!inherits && (bound == nullptr || !bound->spreads_instance_member("$attrs"))) return false;
    is_used = true;
  }
  return is_used;
}

// The `...this.$listeners` of an object, or the same argument of `Object.assign`; null for any other use.
const js::Node* merged_item(const js::Member& access, const js::Scopes& scopes) {
  if (js::is(scopes.parent(&access), js::Kind::spread)) return scopes.parent(&access);
  const auto* const call = js::as<js::Call>(scopes.parent(&access));
  const bool is_assigned =
      call != nullptr && js::member_name(call->callee) == "assign" && call->arguments[0] != &access;
  return is_assigned ? &access : nullptr;
}

}  // namespace

void mend_listeners(const js::Member& access, Draft& draft, const Context& context) {
  draft.behaviour("holds the parent's listeners", "gives undefined")
      .advice("The listeners are in `$attrs`, under names such as `onClick`, except those for events in `emits`.");
  const js::Scopes& scopes = context.script().scopes();
  if (access.computed || access.in_optional_chain || scopes.is_written(&access)) return;
  const js::Member* const use = access_on(&access, scopes);
  const std::string_view event = js::member_name(use);
  if (!event.empty() && event != "hasOwnProperty") {
    if (use->object == &access && !access.parenthesized && !is_changed(use, scopes))
      read_one_listener(access, *use, event, draft, context);
    return;
  }
  if (const js::Node* item = merged_item(access, scopes); item != nullptr && arrives_with_attrs(*item, context)) {
    FixDraft& fix = draft.fix("Let `$attrs` carry the listeners")
                        .vue3_only()
                        .assuming("the events that the object handles itself are declared in `emits`");
    return ScriptEditor(context, fix).remove_item(*item);
  }
  // The fixes for render functions have a shorter way for `on: this.$listeners`, so they go first.
  FixDraft& fix =
      draft.fix("Collect the listeners from the props")
          .vue3_only()
          .last()
          .assuming("the listeners do not also fall through to the root, and their names may be in camel case");
  ScriptEditor editor(context, fix);
  const std::string_view name = add_helper("listenersOf", listeners_of_code, editor, context);
  editor.replace(access.span, context.format("{}({})", {name, editor.pattern_of(access.object->span)}));
}

void mend_scoped_slots(const js::Member& access, Draft& draft, const Context& context) {
  draft.behaviour("holds the slots as functions", "gives undefined").advice("Every slot is a function in `$slots`.");
  const js::Scopes& scopes = context.script().scopes();
  const js::Member* const slot = access_on(&access, scopes);
  // Under its new name, such a use would pass for one of Vue 2's arrays.
  if (slot != nullptr && slot_taken_for(slot, scopes) >= SlotTakenFor::content) return;
  FixDraft& fix = draft.fix("Use `$slots`").vue3_only();
  if (access_on(call_of(slot, scopes), scopes) != nullptr)
    fix.assuming("the code needs nothing of the nodes that Vue 3 changed");
  rename_member(access, "$slots", fix);
}

}  // namespace vtc::audit::members
