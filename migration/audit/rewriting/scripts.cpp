#include "migration/audit/rewriting/scripts.h"

#include <algorithm>

#include "migration/audit/rewriting/script_editor.h"

namespace vtc::audit {
namespace {

// What a declaration could take away, because Vue 3 keeps a declared event's listeners from everything else.
std::string_view risk_of_declaring(const Child& child, const Context& context) {
  const project::Component& component = *child.component;
  const project::Callers& callers = context.project().callers(component);
  if (child.is_guess) return context.format("<{}> is the component of that name that was found", {child.tag});
  if (component.reads_listeners) return "the component passes on no listener for an event that it also emits";
  for (const auto& [name, event] : component.events(context.arena())) {
    if (callers.native_events.contains(name) && event.emitted.exists() && !event.is_declared && !event.root_relays) {
      return context.format("listeners with `.native` may run when the component emits `{}`", {name});
    }
  }
  return callers.some_are_unaudited ? "its callers outside these files are fixed too" : "";
}

}  // namespace

bool declare_emitted_events(const Context& context, FixDraft& fix, const Child& child) {
  constexpr std::size_t most_events = 256;
  const project::Component& component = *child.component;
  const NameMap<project::Event> events = component.events(context.arena());
  if (events.size() > most_events) return false;
  ScriptEditor editor(context, component, fix);
  List<std::string_view> names;
  for (const auto& [name, event] : events) {
    if (event.emitted.exists() && !event.is_declared) names.push_back(context.arena(), editor.string(name));
  }
  const bool added = editor.add_to_option("emits", names, "[]");
  if (added) fix.in_group("emits", component.file).assuming(risk_of_declaring(child, context));
  return added;
}

}  // namespace vtc::audit
