#include "migration/audit/rewriting/scripts.h"

#include <algorithm>

#include "common/base/quote.h"

namespace vtc::audit {
namespace {

// What a declaration could take away, because Vue 3 keeps a declared event's listeners from everything else.
std::string_view risk_of_declaring(const Child& child, const Context& context) {
  const project::Component& component = *child.component;
  if (child.is_guess) return context.format("<{}> is the component of that name that was found", {child.tag});
  if (component.reads_listeners) return "the component passes on no listener for an event that it also emits";
  for (const auto& [name, event] : component.events) {
    if (event.has_native_listener && event.emitted.exists() && !event.is_declared && !event.root_relays) {
      return context.format("listeners with `.native` may run when the component emits `{}`", {name});
    }
  }
  return component.has_unaudited_callers ? "its callers outside these files are fixed too" : "";
}

}  // namespace

bool add_at(const Context& context, FixDraft& fix, const project::Component& component,
            const project::InsertionSite& site, std::string_view code) {
  if (site.exists()) fix.replace_in(component.file, site.span, context.arena().concat({site.before, code, site.after}));
  return site.exists();
}

std::string_view script_string(const Context& context, const project::Component& component, std::string_view text) {
  const std::string_view escaped = quoted(context.arena(), text);
  const bool is_plain = escaped.size() == text.size() + 2 && !contains(text, '\'');
  return component.quote == '\'' && is_plain ? context.format("'{}'", {text}) : escaped;
}

bool declare_emitted_events(const Context& context, FixDraft& fix, const Child& child) {
  constexpr std::size_t most_events = 256;
  const project::Component& component = *child.component;
  if (component.events.size() > most_events) return false;
  Buffer names(context.arena());
  for (const auto& [name, event] : component.events) {
    if (event.emitted.exists() && !event.is_declared)
      names << (names.empty() ? "" : ", ") << script_string(context, component, name);
  }
  const bool added = component.has_own_emits ? add_at(context, fix, component, component.new_event, names.view())
                                             : add_at(context, fix, component, component.new_option,
                                                      context.format("emits: [{}]", {names.view()}));
  if (added) fix.in_group(context.format("emits {}", {component.file})).assuming(risk_of_declaring(child, context));
  return added;
}

}  // namespace vtc::audit
