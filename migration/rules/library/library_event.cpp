#include <algorithm>

#include "common/js/query.h"
#include "migration/audit/facts/child.h"
#include "migration/audit/library/native_listener.h"
#include "migration/audit/library/report.h"
#include "migration/audit/library/tag_edits.h"
#include "migration/audit/library/wrappers.h"
#include "migration/audit/rewriting/code.h"

namespace vtc::rules::library_event {

// The event of a prop that is renamed follows it.
static catalogue::Match change_of(const Attribute& listener, const LibraryTag& tag, const Context& context) {
  constexpr std::string_view update = "update:";
  if (const catalogue::Match own = tag.find(tag.entry->events, listener.event(), context)) return own;
  if (!listener.event().starts_with(update)) return {};
  const catalogue::Match prop = tag.find(tag.entry->props, listener.event().substr(update.size()), context);
  if (!prop || prop->to.empty()) return {};
  return {context.arena().make<catalogue::Change>(
      catalogue::Change{.to = context.arena().concat({update, prop.fill(prop->to, context.arena())}),
                        .is_ambiguous = prop->is_ambiguous})};
}

static bool has_word(std::string_view code, std::string_view word) {
  for (std::size_t at = code.find(word); at != std::string_view::npos; at = code.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || !is_word(code[at - 1])) && (end == code.size() || !is_word(code[end]))) return true;
  }
  return false;
}

static std::string_view first_argument(std::string_view arguments) {
  int depth = 0;
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    if (arguments[index] == ',' && depth == 0) return arguments.substr(0, index);
    depth += int{contains("([{", arguments[index])} - int{contains(")]}", arguments[index])};
  }
  return arguments;
}

// Wraps the handler in a function that takes what the successor passes, and hands on what the old release passed.
static bool adapt_handler(const Attribute& listener, const catalogue::Change& change, FixDraft& fix,
                          const Context& context) {
  const Expression& handler = *listener.expression;
  for (const Reference& name : handler.references) {
    if (name.name == "arguments" || (name.owner == nullptr && has_word(change.parameters, name.name))) return false;
  }
  Buffer code(context.arena());
  if (js::is_path(handler.syntax) || js::is_function_value(handler.syntax)) {
    code << as_operand(context, handler) << '(' << change.arguments << ')';
  } else {
    const bool is_block = js::is(handler.syntax, js::Kind::program) || js::is(handler.syntax, js::Kind::block);
    std::uint32_t copied = handler.span.begin;
    code << (is_block ? "{ " : "");
    for (const Reference& name : handler.references) {
      if (name.name != "$event") continue;
      code << context.text({copied, name.span.begin}) << first_argument(change.arguments);
      copied = name.span.end;
    }
    code << context.text({copied, handler.span.end}) << (is_block ? " }" : "");
  }
  const std::string_view call =
      change.code.empty() ? code.view() : fill_code(change.code, code.view(), context.arena());
  const std::string_view function = context.arena().concat({change.parameters, " => ", call});
  fix.replace({listener.name_span.end, listener.span.end}, attribute_text(context, "", function, listener.quote));
  return true;
}

// Two attributes cannot have one name, so a second listener for an event takes another spelling.
static std::string_view new_name(const Attribute& listener, std::string_view event, const LibraryTag& tag,
                                 const Context& context) {
  bool is_taken = false;
  bool is_short = listener.name.starts_with('@');
  for (const Attribute& other : listener.element->attributes) {
    const catalogue::Match change = &other < &listener ? change_of(other, tag, context) : catalogue::Match{};
    if (other.event() != event && !(change && change->to == event)) continue;
    if (is_taken) event = camelize(context.arena(), event);
    is_taken = true;
    is_short = !other.name.starts_with('@');
  }
  const std::string_view modifiers = context.text({listener.argument_span.end, listener.name_span.end});
  return context.arena().concat({is_short ? "@" : "v-on:", event, modifiers});
}

// Vue 2 stores a model's value before it calls any listener, and Vue 3 goes by the order of the attributes.
static const Attribute* later_model(const Attribute& listener, std::string_view event) {
  const Attribute* const model = listener.element->find(Directive::model);
  return model != nullptr && model > &listener && event.starts_with("update:") ? model : nullptr;
}

// While a wrapper has `$listeners`, another fix may yet have it emit the event.
static bool is_for_wrapper(const Attribute& listener, const LibraryTag& tag, const Context& context) {
  const std::string_view event = listener.event();
  return (event.starts_with("update:") && tag.wrapper_takes(event.substr(event.find(':') + 1), context.arena())) ||
         std::any_of(tag.wrappers.begin(), tag.wrappers.end(), [event](const project::Component* wrapper) {
           return wrapper->reads_listeners || wrapper->emits_unknown_events || emitted_event(*wrapper, event);
         });
}

static void check(const Attribute& listener, Context& context) {
  if (listener.event().empty() || listener.modifier("native") != nullptr) return;
  const std::optional<LibraryTag> tag = receiving_tag(*listener.element, context);
  const catalogue::Match match = tag ? change_of(listener, *tag, context) : catalogue::Match{};
  if (!match || match->is_silent() || is_for_wrapper(listener, *tag, context)) return;
  const std::string_view event = match.fill(match->to, context.arena());
  const bool adapts = !match->parameters.empty() && listener.value_syntax() != nullptr &&
                      (reads_arguments(listener) || !match->code.empty()) &&
                      !listener.expression->code.starts_with(context.format("{} =>", {match->parameters}));
  if (!adapts && !match->ends_name() && (!match->parameters.empty() || !reads_arguments(listener))) return;

  const std::string_view subject = context.format("the event `{}` of <{}>", {listener.event(), tag->element->tag});
  Draft& draft = report_change(context, tag->library, *match.change, listener.name_span,
                               change_message(context, tag->library, *match.change, subject, event));
  if (adapts) draft.advice(context.format("The listener now gets `{}`.", {match->parameters}));
  if (event.empty() && adapts && tag->library.is_switched) doubt(draft, tag->library);
  if (draft.finding.certainty == Certainty::possible || (event.empty() && !adapts && !match->drops)) return;

  FixDraft& fix =
      library_fix(context, *tag).assuming(tag->inner != nullptr ? wrapper_assumption : "").assuming(match->assuming);
  if (adapts && !adapt_handler(listener, *match.change, fix, context)) return;
  if (match->drops) {
    fix.remove(listener);
  } else if (const Attribute* const model = adapts ? nullptr : later_model(listener, event)) {
    const std::string_view value = context.text({listener.name_span.end, listener.span.end});
    fix.remove(listener).insert(
        model->span.end,
        context.arena().concat({space_before(*model, context), new_name(listener, event, *tag, context), value}));
  } else if (!event.empty()) {
    fix.replace(listener.name_span, new_name(listener, event, *tag, context));
  }
  draft.fix(fix);
}

extern constexpr Rule rule{
    .id = "library-event",
    .severity = Severity::error,
    .summary = "An event of a UI library's component has another name or other arguments, or is gone",
    .explanation =
        "A listener for an event that the component does not declare goes to its root element, where it hears nothing "
        "or the DOM's event of that name. Where the arguments differ, the fix wraps the handler in a function that "
        "passes the old ones.",
    .vue2 = "runs the handler for the component's event",
    .vue3 = "does not run it, or passes other arguments",
    .advice = "Remove the listener, and watch the state that it stood for.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p><el-checkbox :value="false" @input="seen = $event" />{{ seen }}</p></template>
<script>export default { data: () => ({ seen: false }) }</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><p><el-checkbox :model-value="false" @update:model-value="seen = $event" />{{ seen }}</p></template>
<script>export default { data: () => ({ seen: false }) }</script>)vue"},
    .on_attribute = check,
};

}  // namespace vtc::rules::library_event
