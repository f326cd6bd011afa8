#include "analysis/audit/rewriting/code.h"
#include "common/js/query.h"

namespace vtc::audit::rules::event_name_suffix {

static bool ends_like_option(std::string_view event) {
  return event.ends_with("-once") || event.ends_with("-capture") || event.ends_with("-passive");
}

static void check(const Attribute& listener, Context& context) {
  const std::string_view event = listener.event();
  if (!listener.element->is_native() || !ends_like_option(hyphenate(context.arena(), event))) return;
  Draft& draft = context.report(listener.name_span, "the end of `{}` is read as a listener option", {event});
  if (!ends_like_option(event) || !listener.modifiers.empty() || listener.expression == nullptr) return;
  if (listener.element->find_spread(Directive::on) != nullptr) return;
  const js::Node* const syntax = listener.expression->syntax;
  std::string_view handler = context.text(listener.expression->span);
  if (!js::is_path(syntax) && !js::is_function_value(syntax)) handler = context.format("$event => { {} }", {handler});
  draft.fix("Use a v-on object")
      .replace(listener.span, attribute_text(context, "v-on", context.format("{ '{}': {} }", {event, handler})));
}

extern constexpr Rule rule{
    .id = "event-name-suffix",
    .severity = Severity::error,
    .summary = "The end of an event's name is taken for a listener option",
    .explanation =
        "Vue 3 turns `@screen-capture` into `onScreenCapture`, and reads that as the event `screen` with the capture "
        "option. The same goes for `-once` and `-passive`. A v-on object keeps the name as it is.",
    .vue2 = "listens for the whole name",
    .vue3 = "listens for the name without its last word",
    .example = {R"(<div @play-once="log">Clip</div>)", R"(<div v-on="{ 'play-once': log }">Clip</div>)"},
    .on_attribute = check,
};

}  // namespace vtc::audit::rules::event_name_suffix
