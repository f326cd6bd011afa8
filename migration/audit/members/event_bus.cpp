#include "migration/audit/members/event_bus.h"

#include <algorithm>
#include <optional>

#include "migration/audit/facts/own_members.h"
#include "migration/audit/rewriting/script_helpers.h"

namespace vtc::audit::members {
namespace {

constexpr std::string_view plain_bus_code = R"js(// The event methods that Vue 3 has dropped.
function @() {
	const emitter = new {}();
	return {
		$on: emitter.on.bind(emitter),
		$once: emitter.once.bind(emitter),
		$off: emitter.off.bind(emitter),
		$emit: emitter.emit.bind(emitter)~
	};
})js";

constexpr std::string_view full_bus_code = R"js(// The event methods that Vue 3 has dropped.
function @() {
	let emitter = new {}();
	return {
		$on(events`: string | string[]`, listener`: Function`) {
			for (const event of [events].flat()) emitter.on(event, listener, this);
			return this;
		},
		$once(event`: string`, listener`: Function`) {
			emitter.once(event, listener, this);
			return this;
		},
		$off(events`?: string | string[]`, listener`?: Function`) {
			if (events === undefined) emitter = new {}();
			else for (const event of [events].flat()) emitter.off(event, listener);
			return this;
		},
		$emit(event`: string`, ...args`: any[]`) {
			emitter.emit(event, ...args);
			return this;
		}~
	};
})js";

constexpr std::string_view hidden_instance_code =
    R"js(// Vue 3 runs watchers and hooks only in an instance that is mounted.
function @(options`: any`)`: any` {
	const events = {}();
	const app = {}({
		extends: options,
		beforeCreate() {
			this.$.emit = events.$emit.bind(this);
		},
		render: () => null~
	});
	Object.assign(app.config.globalProperties, events);
	return app.mount(document.createElement('div'));
})js";

std::string_view add_bus_maker(ScriptEditor& editor, const Context& context) {
  constexpr std::string_view name = "createEventBus";
  if (has_helper(name, context)) return name;
  const bool needs_all = context.app().habits().has_rare_event_calls;
  const std::string_view type = editor.import_name("tiny-emitter", "TinyEmitter", nullptr);
  return add_helper(name,
                    needs_all ? context.format(full_bus_code, {type, type}) : context.format(plain_bus_code, {type}),
                    editor, context);
}

// The object literal that is all there is to `data`; null if there is more.
const js::Node* plain_data_literal(const js::Node* data) {
  if (const auto* function = js::as<js::Function>(data)) {
    const auto* const body = js::as<js::Block>(function->body);
    const bool only_returns =
        body != nullptr && body->statements.size() == 1 && body->statements[0]->kind == js::Kind::return_statement;
    data = only_returns ? js::as<js::Wrapper>(body->statements[0])->argument : function->body;
  }
  return js::is(data, js::Kind::object) ? data : nullptr;
}

// Whether the options read more of the instance than its state and events, or hand on a method, which Vue would bind.
bool needs_real_instance(const js::Node& options, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const js::Node* const methods = js::property_value(&options, "methods");
  for (const js::Node* node : scopes.nodes_in(&options)) {
    if (!js::is(js::owner_of(node), js::Kind::this_expression)) continue;
    const std::string_view name = js::member_name(node);
    const auto* const call = js::as<js::Call>(scopes.parent(node));
    if (name.starts_with('$') && name != "$emit" && !name.starts_with("$o") && name != "$set" && name != "$delete")
      return true;
    if (js::find_property(methods, name) != nullptr && (call == nullptr || call->callee != node)) return true;
  }
  return false;
}

// The data, computed values and methods as the members of one object; none if the options need an instance.
std::optional<List<std::string_view>> as_plain_members(const js::Node& options, const ScriptEditor& editor,
                                                       const Context& context) {
  const std::string_view code = context.text(options.span);
  if (options.kind != js::Kind::object || contains(code, "//") || contains(code, "/*") ||
      needs_real_instance(options, context))
    return std::nullopt;
  List<std::string_view> members;
  for (const js::Node* item : js::items_of(&options)) {
    const auto* const option = js::as<js::Property>(item);
    const std::string_view name = option != nullptr ? js::key_of(*option) : "";
    if (name == "name") continue;
    if (name != "data" && name != "computed" && name != "methods") return std::nullopt;
    const js::Node* const table = name == "data" ? plain_data_literal(option->value) : option->value;
    if (!js::is(table, js::Kind::object) || (name == "data" && contains(context.text(table->span), "this")))
      return std::nullopt;
    for (const js::Node* entry : js::items_of(table)) {
      const auto* const member = js::as<js::Property>(entry);
      const bool is_getter = member != nullptr && member->role == js::PropertyRole::method &&
                             js::as<js::Function>(member->value)->parameters.empty() &&
                             !js::as<js::Function>(member->value)->is_async;
      if (name == "computed" && !is_getter) return std::nullopt;
      members.push_back(context.arena(),
                        context.format(name == "computed" ? "get {}" : "{}", {editor.pattern_of(entry->span)}));
    }
  }
  return members;
}

}  // namespace

void replace_bus(const js::Node& instance, const js::Node* options, FixDraft& fix, const Context& context) {
  ScriptEditor editor(context, fix);
  if (options == nullptr || (options->kind == js::Kind::object && js::items_of(options).empty())) {
    fix.assuming("it only carries events, and no listener throws");
    return editor.replace(instance.span, context.format("{}()", {add_bus_maker(editor, context)}));
  }
  fix.vue3_only();
  if (std::optional<List<std::string_view>> members = as_plain_members(*options, editor, context)) {
    fix.assuming("only its own members and its events are used, and its methods are called on it");
    const std::string_view reactive = editor.import_name("vue", "reactive", &instance);
    const bool has_events = !context.app().habits().event_sources.empty() || context.mentions("$emit");
    if (has_events) members->insert(context.arena(), 0, context.format("...{}()", {add_bus_maker(editor, context)}));
    return editor.replace(instance.span, context.format("{}({})", {reactive, editor.block(*members)}));
  }
  fix.assuming("it needs none of the application's plugins and global properties, and the page has a `document`");
  const std::string_view create_app = editor.import_name("vue", "createApp", nullptr);
  const std::string_view code = context.format(hidden_instance_code, {add_bus_maker(editor, context), create_app});
  const std::string_view name = add_helper("createEventBusWith", code, editor, context);
  editor.replace({instance.span.begin, js::as<js::Call>(&instance)->callee->span.end}, name);
  const js::Node* const data = js::property_value(options, "data");
  if (js::is(data, js::Kind::object)) fix.insert(data->span.begin, "() => (").insert(data->span.end, ")");
}

}  // namespace vtc::audit::members
