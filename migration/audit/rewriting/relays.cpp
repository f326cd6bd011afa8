#include "migration/audit/rewriting/relays.h"

#include <algorithm>

#include "analysis/project/project.h"
#include "common/html/tags.h"
#include "common/js/query.h"
#include "migration/audit/facts/fallthrough.h"
#include "migration/audit/rewriting/scripts.h"

namespace vtc::audit {
namespace {

// A call or an assignment, after which a second statement can follow.
bool append_to_handler(const Context& context, FixDraft& fix, const project::Module& module, const Attribute& listener,
                       std::string_view statement) {
  const js::Node* const syntax = listener.value_syntax();
  if (syntax == nullptr || listener.quote != '"' || js::is_function_value(syntax) || contains(listener.value, "//"))
    return false;
  const std::string_view call = js::is_path(syntax) ? "($event)" : "";
  const std::uint32_t end = listener.expression->span.end;
  fix.replace_in(module.path, {end, end},
                 context.arena().concat({call, listener.expression->code.ends_with(';') ? " " : "; ", statement}));
  return true;
}

// A plain listener of that name has never run, and a relay would start it.
bool can_relay_native(const Child& child, std::string_view event, const Context& context) {
  const project::Component& component = *child.component;
  if (context.callers(component).events.contains(event) || emitted_event(component, event) ||
      declares_event(component, event, context.arena()) || !std::all_of(event.begin(), event.end(), is_word)) {
    return false;
  }
  const Fallthrough way = follow_listener(child, event, context);
  const bool is_kept_from_root =
      way.last == &component && component.keeps_attrs.exists() && !component.markup.spreads_attrs_on_root;
  const auto is_element = [](std::string_view tag) { return html::vue2::is_reserved_tag(tag); };
  if (is_kept_from_root)
    return std::all_of(component.markup.root_tags.begin(), component.markup.root_tags.end(), is_element);
  return way.is_certain && way.end == Fallthrough::End::element && way.emitter == nullptr &&
         way.dom_event != Likelihood::unlikely;
}

}  // namespace

bool shows_own_template(const project::Module& module) {
  return module.document->blocks() != nullptr && !module.document->markup().span.empty() &&
         !module.document->hides_template();
}

void add_relay(const Context& context, FixDraft& fix, const project::Module& module, const Element& element,
               std::string_view event, std::string_view modifier) {
  const bool has_one_argument = element.is_native() || !modifier.empty();
  const std::string_view code =
      context.format(has_one_argument ? "$emit('{}', $event)" : "(...args) => $emit('{}', ...args)", {event});
  std::string_view name = context.arena().concat({"@", event, modifier});
  const Attribute* last = nullptr;
  for (const Attribute& attribute : element.attributes) {
    if (attribute.directive != Directive::html && attribute.directive != Directive::text) last = &attribute;
    if (attribute.name != name) continue;
    if (has_one_argument && append_to_handler(context, fix, module, attribute, code)) return;
    name = context.arena().concat({"v-on:", event, modifier});
  }
  const std::uint32_t end = last != nullptr ? last->span.end : element.tag_span().end;
  const std::string_view source = module.path == context.file() ? context.source() : module.document->markup().source;
  const std::string_view gap = last != nullptr ? Span{last->space_begin, last->span.begin}.in(source) : "";
  fix.replace_in(module.path, {end, end}, context.format(R"({}{}="{}")", {gap.empty() ? " " : gap, name, code}));
}

bool relay_native_events(const Context& context, FixDraft& fix, const Child& child, std::string_view event) {
  constexpr std::size_t most_events = 32;
  const project::Component& component = *child.component;
  const project::Callers& callers = context.callers(component);
  const bool shows_all =
      child.is_fully_known() && component.markup.is_known && !component.emits_unknown_events && !callers.use_spread;
  if (!shows_all || component.is_functional || component.reads_listeners || callers.use_listener_option ||
      callers.native_events.size() > most_events || !callers.native_events.contains(event) ||
      !context.project().is_audited(component.file) || !can_relay_native(child, event, context) ||
      !risk_of_declaring(component, context).empty()) {
    return false;
  }
  const project::Module& module = context.module_at(component.file);
  if (!shows_own_template(module) || &component != &context.project().component(component.file)) return false;

  FixDraft relays = fix;
  List<std::string_view> events = undeclared_events(component, context);
  for (const auto& native : callers.native_events) {
    if (native.name.empty() || !can_relay_native(child, native.name, context)) continue;
    events.push_back(context.arena(), native.name);
    for (const Element* root : module.document->markup().elements) {
      if (!root->is_rendered_root()) continue;
      if (root->is_slot_outlet()) return false;
      // A component at the root is asked the same in the next pass.
      add_relay(context, relays, module, *root, native.name, root->is_native() ? "" : ".native");
    }
  }
  if (!add_to_emits(context, relays, component, events)) return false;
  fix = relays.in_group("native", component.file);
  return true;
}

}  // namespace vtc::audit
