#include "analysis/project/component.h"

namespace vtc::project {
namespace {

void merge_event(Event& merged, const Event& part, Location emitted) {
  merged.is_emitted_elsewhere |= part.is_emitted_elsewhere || (merged.emitted.exists() && emitted.exists());
  if (!merged.emitted.exists()) merged.emitted = emitted;
  merged.is_declared |= part.is_declared;
  merged.root_listens |= part.root_listens;
  merged.root_relays = (merged.root_relays || part.root_relays) && !merged.is_emitted_elsewhere;
}

}  // namespace

std::optional<Event> Component::event(std::string_view event_name) const {
  std::optional<Event> merged;
  const auto add = [&](const Component& holder, Span mention) {
    if (const Event* part = holder.own_events.find(event_name))
      merge_event(merged ? *merged : merged.emplace(), *part, in_own_file(part->emitted, mention));
  };
  for (const Base& base : bases) add(*base.summary, base.mention);
  add(*this, {});
  return merged;
}

NameMap<Event> Component::events(Arena& arena) const {
  NameMap<Event> merged;
  const auto add = [&](const Component& holder, Span mention) {
    for (const auto& [event_name, part] : holder.own_events)
      merge_event(merged.at(arena, event_name), part, in_own_file(part.emitted, mention));
  };
  for (const Base& base : bases) add(*base.summary, base.mention);
  add(*this, {});
  return merged;
}

const Component* Component::last_with_filters() const {
  if (!own_filters.empty()) return this;
  for (std::size_t index = bases.size(); index-- > 0;) {
    if (!bases[index].summary->own_filters.empty()) return bases[index].summary;
  }
  return nullptr;
}

}  // namespace vtc::project
