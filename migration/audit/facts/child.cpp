#include "migration/audit/facts/child.h"

#include "analysis/project/asset_key.h"

namespace vtc::audit {

std::optional<Child> child_of(const Element& element, const Context& context) {
  if (!element.is_component() || element.renders_only_its_child() || element.renders("transition-group"))
    return std::nullopt;
  const std::string_view tag = element.rendered_tag();
  if (tag.empty())
    return Child{.tag = element.tag, .group = context.format("{} {}", {element.is->value, context.file()})};
  const project::Resolution found = context.find_tag(tag);
  return Child{found.component, tag, project::asset_key(tag, context.arena()), found.is_guess};
}

std::string_view listener_prop(std::string_view event, Arena& arena) {
  return arena.concat({"on", project::asset_key(event, arena)});
}

bool declares_event(const project::Component& component, std::string_view event, Arena& arena) {
  for (const std::string_view spelling : {event, camelize(arena, event), hyphenate(arena, event)}) {
    const std::optional<project::Event> known = component.event(spelling);
    if (known && known->is_declared) return true;
  }
  return component.has_prop(listener_prop(event, arena));
}

bool takes_vue3_model(const project::Component& component, std::string_view argument, Arena& arena) {
  const std::string_view prop = argument.empty() ? "modelValue" : camelize(arena, argument);
  if (!component.has_prop(prop) || !argument.empty()) return component.has_prop(prop);
  const bool has_old_contract = component.model.option.exists() || component.model.value_prop.exists();
  const std::string_view event = arena.concat({"update:", prop});
  return !has_old_contract || component.event(event) || component.event(hyphenate(arena, event));
}

std::optional<project::Event> emitted_event(const project::Component& component, std::string_view event) {
  const std::optional<project::Event> known = component.event(event);
  return known && known->emitted.exists() ? known : std::nullopt;
}

}  // namespace vtc::audit
