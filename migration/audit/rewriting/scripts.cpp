#include "migration/audit/rewriting/scripts.h"

#include <algorithm>

#include "migration/audit/rewriting/script_editor.h"

namespace vtc::audit {

List<std::string_view> undeclared_events(const project::Component& component, const Context& context) {
  Arena& arena = context.arena();
  List<std::string_view> names;
  for (const auto& [name, event] : component.events(arena)) {
    if (event.emitted.exists() && !event.is_declared) names.push_back(arena, name);
  }
  // A helper that was not followed may emit it.
  const project::ModelContract& model = component.model;
  const bool may_emit_model = context.callers(component).use_model && component.has_prop(camelize(arena, model.prop)) &&
                              !component.reads_listeners && !component.may_read_listeners_in_attrs;
  if (may_emit_model && !emitted_event(component, model.event) && !declares_event(component, model.event, arena))
    names.push_back(arena, model.event);
  return names;
}

std::string_view risk_of_declaring(const project::Component& component, const Context& context) {
  const project::Callers& callers = context.callers(component);
  if (component.may_read_listeners_in_attrs)
    return "the component reads no listener from `$attrs` for an event that it also emits";
  for (const std::string_view name : undeclared_events(component, context)) {
    if (callers.native_events.contains(name) && !component.event(name).value_or(project::Event{}).root_relays)
      return context.format("listeners with `.native` may run when the component emits `{}`", {name});
  }
  return {};
}

bool add_to_emits(const Context& context, FixDraft& fix, const project::Component& component,
                  const List<std::string_view>& events) {
  constexpr std::size_t most_events = 256;
  if (events.size() > most_events) return false;
  ScriptEditor editor(context, component, fix);
  List<std::string_view> names;
  for (const std::string_view name : events) names.push_back(context.arena(), editor.string(name));
  return names.empty() || editor.add_to_option("emits", names, "[]");
}

bool declare_emitted_events(const Context& context, FixDraft& fix, const Child& child) {
  const project::Component& component = *child.component;
  if (!add_to_emits(context, fix, component, undeclared_events(component, context))) return false;
  if (context.callers(component).some_are_unaudited) fix.assuming("its callers outside these files are fixed too");
  fix.in_group("emits", component.file).assuming(risk_of_declaring(component, context));
  if (component.reads_listeners) fix.assuming("the component passes on no listener for an event that it also emits");
  if (child.is_guess) fix.assuming(context.format("<{}> is the component of that name that was found", {child.tag}));
  return true;
}

}  // namespace vtc::audit
