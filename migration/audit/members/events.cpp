#include <algorithm>

#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/facts/instances.h"
#include "migration/audit/members/removed_members.h"
#include "migration/audit/rewriting/script_helpers.h"

namespace vtc::audit::members {
namespace {

constexpr std::string_view events_of_code = R"js(// Vue 3 has no $on. This emitter repeats what the component emits.
function @(vm`: any`) {
	const instance = vm.$;
	if (!instance.emitter) {
		const emit = instance.emit;
		instance.emitter = new {}();
		instance.emit = (...args`: any[]`) => {
			emit(...args);
			instance.emitter.emit(...args);
		};
	}
	return instance.emitter;
})js";

struct HookFunction {
  std::string_view hook;
  std::string_view function;
  bool repeats = false;
};

constexpr HookFunction hook_functions[] = {
    {"beforeMount", "onBeforeMount"},     {"mounted", "onMounted"},
    {"beforeDestroy", "onBeforeUnmount"}, {"destroyed", "onUnmounted"},
    {"updated", "onUpdated", true},       {"beforeUpdate", "onBeforeUpdate", true},
    {"activated", "onActivated", true},   {"deactivated", "onDeactivated", true},
};

// The hook of the owner's own that the node is directly in, so that Vue knows the current instance; or else empty.
std::string_view running_hook(const js::Node& node, const js::Node* owner, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const js::Function* const function = scopes.function_around(&node);
  const auto* const option = js::as<js::Property>(scopes.user(function));
  const Definition* const definition = context.script().instance(owner).definition;
  if (option == nullptr || function->is_async || definition == nullptr) return {};
  const bool is_hook = scopes.parent(option) == definition->node && project::is_lifecycle_hook(js::key_of(*option));
  return is_hook ? js::key_of(*option) : "";
}

void mend_hook_event(const js::Member& access, std::string_view hook, Draft& draft, const Context& context) {
  draft.behaviour("calls the listener at that point in the component's life", "throws")
      .advice("Move the code into the hook itself, or register it with `onBeforeUnmount` and its like.");
  const js::Scopes& scopes = context.script().scopes();
  const js::Call* const call = call_of(&access, scopes);
  const std::string_view method = js::member_name(&access);
  const HookFunction* const successor = std::find_if(std::begin(hook_functions), std::end(hook_functions),
                                                     [hook](const HookFunction& each) { return each.hook == hook; });
  if (successor == std::end(hook_functions) || method == "$off" || !has_arguments(call, 2) || call->in_optional_chain ||
      access_on(call, scopes) != nullptr || call->arguments[1]->parenthesized)
    return;

  FixDraft& fix = draft.fix(context.format("Use `{}`", {successor->function})).vue3_only();
  ScriptEditor editor(context, fix);
  const js::Node& listener = *call->arguments[1];
  const std::string_view owner = owner_pattern(*access.object, editor, context);
  const std::string_view around = running_hook(*call, access.object, context);
  // Vue 2 ran such a listener after the component's own hooks, and Vue 3 runs them in the order of their registration.
  if (around != "mounted" && around != "beforeMount")
    fix.assuming("it does not matter whether the listener runs before or after the component's own hook");
  if (around == hook) fix.assuming("the listener need not run for the hook that registers it");
  if (successor->repeats && method == "$once") fix.assuming("the listener may run more than once");
  if (!js::is(&listener, js::Kind::arrow) && !js::is(&listener, js::Kind::function))
    fix.assuming("no `$off` removes the listener");
  editor.replace({call->span.begin, listener.span.begin},
                 context.format("{}(", {editor.import_name("vue", successor->function, call)}));
  const bool needs_this = uses_own_this(context.script().evaluate(&listener).node, scopes);
  editor.replace({listener.span.end, call->span.end},
                 context.format("{}{})", {needs_this ? context.format(".bind({})", {owner}) : "",
                                          around.empty() ? context.format(", {}.$", {owner}) : ""}));
}

// The events of `$on(['a', 'b'], listener)`; null for a single one.
const js::Node* event_list(const js::Call& call, const Context& context) {
  return js::is(context.script().evaluate(call.arguments.front()).node, js::Kind::array) ? call.arguments.front()
                                                                                         : nullptr;
}

// Null unless an emitter's method can take the same arguments, at once or in a loop.
const js::Call* plain_event_call(const js::Member& access, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const js::Call* const call = call_of(&access, scopes);
  if (call == nullptr || call->arguments.empty() || access_on(call, scopes) != nullptr) return nullptr;
  const bool can_loop =
      js::is(scopes.parent(call), js::Kind::expression_statement) && !call->arguments.front()->parenthesized;
  return event_list(*call, context) == nullptr || can_loop ? call : nullptr;
}

void call_emitter(const js::Member& access, const js::Call& call, std::string_view emitter, ScriptEditor& editor,
                  const Context& context) {
  const std::string_view method = js::member_name(&access).substr(1);
  if (const js::Node* events = event_list(call, context)) {
    const std::string_view name = editor.fresh_name("eventName");
    editor.replace({call.span.begin, events->span.end},
                   context.format("for (const {} of {}) {}.{}({}",
                                  {name, editor.pattern_of(events->span), emitter, method, name}));
  } else {
    editor.replace(access.span, context.format("{}.{}", {emitter, method}));
  }
  const js::Node* const listener =
      (method == "on" || method == "once") && has_arguments(&call, 2) ? call.arguments[1] : nullptr;
  if (uses_own_this(context.script().evaluate(listener).node, context.script().scopes()) && !listener->parenthesized)
    editor.replace({listener->span.end, listener->span.end},
                   context.format(", {}", {editor.pattern_of(access.object->span)}));
}

// `this.$off()` in a component that is about to go, whose listeners go with it.
bool drop_last_cleanup(const js::Member& access, Draft& draft, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const js::Call* const call = call_of(&access, scopes);
  if (js::member_name(&access) != "$off" || !has_arguments(call, 0) ||
      !js::is(scopes.parent(call), js::Kind::expression_statement))
    return false;
  const std::string_view hook = running_hook(*call, access.object, context);
  if (!contains(hook, "estroy") && !contains(hook, "nmount")) return false;
  FixDraft& fix = draft.fix("Remove the call").assuming("the component emits nothing while it is being removed");
  ScriptEditor(context, fix).remove_statement(*scopes.parent(call));
  return true;
}

}  // namespace

std::string_view hook_listened_to(const js::Member& access, const Context& context) {
  constexpr std::string_view prefix = "hook:";
  const js::Call* const call = call_of(&access, context.script().scopes());
  const std::string_view event =
      call != nullptr && !call->arguments.empty() ? js::string_of(call->arguments.front()).value_or("") : "";
  return event.starts_with(prefix) ? event.substr(prefix.size()) : "";
}

std::string_view import_root_emitter(const js::Node* use, FixDraft& fix, ScriptEditor& editor) {
  fix.assuming("the page has one application, and vtc has read all that emits or listens on its root");
  return editor.import_name("tiny-emitter/instance", "default", use, "rootEvents");
}

void mend_root_event(const js::Member& access, Draft& draft, const Context& context) {
  draft.advice("Send and receive the event through one shared emitter, such as `tiny-emitter/instance`.");
  const js::Call* const call = plain_event_call(access, context);
  // BootstrapVue listens and emits on the root itself.
  if (call == nullptr || js::string_of(call->arguments.front()).value_or("").starts_with("bv::")) return;
  FixDraft& fix = draft.fix("Use a shared emitter");
  ScriptEditor editor(context, fix);
  call_emitter(access, *call, import_root_emitter(call, fix, editor), editor, context);
}

void mend_listening(const js::Member& access, Draft& draft, const Context& context) {
  if (const std::string_view hook = hook_listened_to(access, context); !hook.empty())
    return mend_hook_event(access, hook, draft, context);
  draft.behaviour("adds or removes a listener", "throws");
  if (drop_last_cleanup(access, draft, context)) return;
  if (is_page_root(access.object, context)) return mend_root_event(access, draft, context);
  draft.advice(
      "Listen from the parent with `v-on`, call a method directly, or share an emitter such as `tiny-emitter`.");
  const js::Call* const call = plain_event_call(access, context);
  if (call == nullptr || call->in_optional_chain || js::member_name(access.object) == "_vm" ||
      !is_likely_instance(access.object, context))
    return;

  // The fix for an instance that is mounted by hand can pass its listeners as props, so that goes first.
  FixDraft& fix =
      draft.fix("Listen through an emitter that repeats the component's events")
          .vue3_only()
          .last()
          .assuming("the code may wrap `emit` of the internal instance, and no `$off` is meant for a `v-on`");
  ScriptEditor editor(context, fix);
  constexpr std::string_view helper = "eventsOf";
  const std::string_view type =
      has_helper(helper, context) ? "" : editor.import_name("tiny-emitter", "TinyEmitter", nullptr);
  const std::string_view name = add_helper(helper, context.format(events_of_code, {type}), editor, context);
  call_emitter(access, *call, context.format("{}({})", {name, editor.pattern_of(access.object->span)}), editor,
               context);
}

}  // namespace vtc::audit::members
