#include <algorithm>

#include "migration/audit/facts/fallthrough.h"
#include "migration/audit/facts/keys.h"
#include "migration/audit/facts/links.h"
#include "migration/audit/library/native_listener.h"
#include "migration/audit/rewriting/relays.h"
#include "migration/audit/rewriting/scripts.h"

namespace vtc::rules::native_modifier {

static Span place_of(const Attribute& listener) { return listener.modifier("native")->name_span(); }

// Vue 3 takes `native` for the name of a key.
static bool waits_for_key_called_native(const Attribute& listener) {
  return is_key_event(listener.event()) &&
         std::none_of(listener.modifiers.begin(), listener.modifiers.end(),
                      [](const Modifier& modifier) { return names_key(modifier.name); });
}

static FixDraft removal(const Attribute& listener, const Modifier& native, const Context& context) {
  FixDraft fix(&context.arena(), context.file(), "Remove `.native`");
  fix.vue3_only().remove(native.span);
  // Two attributes cannot have one name, so the other spelling of v-on keeps them apart.
  const std::string_view rest = context.format("{}{}", {context.text({listener.name_span.begin, native.span.begin}),
                                                        context.text({native.span.end, listener.name_span.end})});
  const auto& siblings = listener.element->attributes;
  if (std::any_of(siblings.begin(), siblings.end(), [rest](const Attribute& other) { return other.name == rest; })) {
    fix.replace({listener.name_span.begin, listener.argument_span.begin},
                listener.name.starts_with('@') ? "v-on:" : "@");
  }
  return fix;
}

static void check_unseen_child(const Attribute& listener, const Child& child, FixDraft& fix, Context& context) {
  // vue-router's link declares no events.
  if (is_router_link(*listener.element)) {
    context.report(place_of(listener), "`.native` is no longer needed")
        .severity(Severity::info)
        .behaviour("listens on the link", "listens on the link")
        .fix(fix);
    return;
  }
  context
      .report(place_of(listener), "`.native` is ignored: check whether <{}> declares or emits `{}`",
              {child.tag, listener.argument})
      .severity(Severity::warning)
      .possible()
      .fix(fix.assuming("the component neither declares nor emits the event, and lets attributes reach its root"));
}

static void check_emitter(const Attribute& listener, const Child& child, const Fallthrough& way, FixDraft& fix,
                          Context& context) {
  const std::string_view name = listener.event();
  const project::Event event = emitted_event(*way.emitter, name).value_or(project::Event{});
  Draft& draft = context.report(place_of(listener), "`.native` is ignored, and <{}> also emits `{}`", {child.tag, name})
                     .severity(Severity::warning)
                     .certain_if(way.is_certain)
                     .behaviour("runs the handler for the DOM event only", "runs it for the emitted event as well")
                     .related(event.emitted.file, event.emitted.span);
  if (way.emitter == child.component && event.root_listens && declare_emitted_events(context, fix, child))
    draft.fix(fix);
}

static bool ends_in_render_function(const Fallthrough& way) {
  return way.is_certain && !way.last->markup.is_known && !way.last->is_functional && !way.last->emits_unknown_events;
}

static void check_known_child(const Attribute& listener, const Child& child, FixDraft& fix, Context& context) {
  const std::string_view name = listener.event();
  const Fallthrough way = follow_listener(child, name, context);
  const std::optional<project::Event> emitted = emitted_event(*way.last, name);
  const auto report_lost = [&](std::string_view message, project::Location cause) -> Draft& {
    return context.report(place_of(listener), message, {child.tag, name})
        .certain_if(!child.is_guess)
        .related(cause.file, cause.span);
  };

  const bool is_declared_away = way.end == Fallthrough::End::declared && !(emitted && emitted->root_relays);
  const bool meets_emitter = way.emitter != nullptr && way.end != Fallthrough::End::declared;
  const bool is_unseen = child.is_guess || (way.end == Fallthrough::End::unseen && !ends_in_render_function(way));
  const bool is_harmless = !is_declared_away && way.end != Fallthrough::End::dropped &&
                           way.end != Fallthrough::End::elsewhere && !meets_emitter && !is_unseen;
  // The fix lists all the child's events, which is too much work for a finding that is not shown.
  const bool needs_fix = !is_harmless || context.shows_info() || waits_for_key_called_native(listener);
  const bool is_relayed = needs_fix && relay_native_events(context, fix, child, name);
  if (is_declared_away) {
    report_lost("`.native` is ignored, and <{}> declares `{}` as its own event",
                {way.last->file, way.last->definition});
  } else if (way.end == Fallthrough::End::dropped) {
    Draft& draft =
        report_lost("`.native` is ignored, and <{}> lets no listener for `{}` reach its root", way.last->keeps_attrs);
    if (is_relayed) draft.fix(fix);
  } else if (way.end == Fallthrough::End::elsewhere) {
    report_lost("`.native` is ignored, and <{}> hands `{}` on with `$attrs`: check that it is heard there",
                way.last->keeps_attrs)
        .severity(Severity::warning)
        .possible()
        .behaviour("listens on the root element", "listens wherever `$attrs` is bound")
        .fix(fix.assuming(is_relayed ? "" : "the element that gets `$attrs` sees the same events as the root"));
  } else if (meets_emitter) {
    check_emitter(listener, child, way, fix, context);
  } else if (is_unseen) {
    check_unseen_child(listener, child, fix, context);
  } else {
    if (!way.is_certain) fix.assuming("no mixin of the component declares or emits the event");
    context.report(place_of(listener), "`.native` is no longer needed")
        .severity(Severity::info)
        .certain_if(way.is_certain)
        .behaviour("listens on the root element", "listens on the root element")
        .fix(fix);
  }
}

static void check(const Attribute& listener, Context& context) {
  const Modifier* const native = listener.directive == Directive::on ? listener.modifier("native") : nullptr;
  if (native == nullptr) return;
  FixDraft fix = removal(listener, *native, context);
  const std::optional<Child> child = child_of(*listener.element, context);
  if (listener.element->is_native()) {
    Draft& draft = context.report(place_of(listener), "`.native` no longer turns off a listener on an element");
    draft.severity(waits_for_key_called_native(listener) ? Severity::info : Severity::warning)
        .behaviour("never runs the handler", "runs the handler");
    draft.fix("Remove the listener").remove(listener);
    return;
  }

  if (const std::optional<LibraryTag> tag = audit::library_tag(*listener.element, context);
      tag && !listener.event().empty()) {
    report_native_listener(listener, *tag, fix, context);
  } else if (child && child->component != nullptr && !listener.event().empty()) {
    check_known_child(listener, *child, fix, context);
  } else {
    check_unseen_child(listener, child.value_or(Child{.tag = listener.element->tag}), fix, context);
  }
  if (!waits_for_key_called_native(listener)) return;
  Draft& draft = *context.drafts().back();
  draft.severity(Severity::error).certain_if(true).behaviour("listens on the root element", "never runs the handler");
  draft.finding.message = "`.native` is taken for the name of a key";
}

extern constexpr Rule rule{
    .id = "native-modifier",
    .severity = Severity::error,
    .summary = "The .native modifier is gone",
    .explanation =
        "On Vue 3 a listener reaches the child's root element by itself, unless the child declares the event or sets "
        "`inheritAttrs: false`. It also hears what the child emits under that name. On a key event the modifier is "
        "taken for a key, so the handler never runs. The fix has the child emit the event from its root and declare it "
        "in `emits`, so that the listener plainly is meant to run.",
    .vue2 = "listens on the root element",
    .vue3 = "does not hear the DOM event",
    .advice =
        "Remove `.native`. If the component declares the event or keeps its attributes, listen on an element around "
        "it, or have it emit the DOM event.",
    .example = {R"vue(<!-- App.vue -->
<template><SearchField @keyup.native="log('typed')" /></template>
<script>
import SearchField from './SearchField.vue'
export default { components: { SearchField }, methods: { log } }
</script>
<!-- SearchField.vue -->
<template><input></template>)vue",
                R"vue(<!-- App.vue -->
<template><SearchField @keyup="log('typed')" /></template>
<script>
import SearchField from './SearchField.vue'
export default { components: { SearchField }, methods: { log } }
</script>
<!-- SearchField.vue -->
<template><input></template>)vue"},
    .on_attribute = check,
};

}  // namespace vtc::rules::native_modifier
