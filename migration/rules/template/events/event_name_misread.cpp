#include "common/js/query.h"
#include "migration/audit/rewriting/code.h"

namespace vtc::rules::event_name_misread {

static bool ends_like_option(std::string_view event) {
  return event.ends_with("-once") || event.ends_with("-capture") || event.ends_with("-passive");
}

static void check(const Attribute& listener, Context& context) {
  const std::string_view event = listener.event();
  if (event.empty() || !listener.element->is_native()) return;
  const bool has_capital = lower_case(context.arena(), event) != event;
  const std::string_view read = hyphenate(context.arena(), camelize(context.arena(), event));
  if (!ends_like_option(read) && (has_capital || read == event)) return;
  Draft& draft = context.report(
      listener.name_span,
      ends_like_option(read) ? "the end of `{}` is read as a listener option" : "`{}` is read as `{}`", {event, read});
  if (has_capital || !listener.modifiers.empty() || listener.expression == nullptr) return;
  if (listener.element->find_spread(Directive::on) != nullptr) return;
  const js::Node* const syntax = listener.expression->syntax;
  std::string_view handler = context.text(listener.expression->span);
  if (!js::is_path(syntax) && !js::is_function_value(syntax)) handler = context.format("$event => { {} }", {handler});
  draft.fix("Use a v-on object")
      .replace(listener.span, attribute_text(context, "v-on", context.format("{ '{}': {} }", {event, handler})));
}

extern constexpr Rule rule{
    .id = "event-name-misread",
    .severity = Severity::error,
    .summary = "The name of a custom DOM event is misread",
    .explanation =
        "Vue 3 turns `@screen-capture` into `onScreenCapture`, and reads that as the event `screen` with the capture "
        "option. The same goes for `-once` and `-passive`. A hyphen before a digit is lost, so `@step-2` listens for "
        "`step2`. A v-on object keeps the name as it is.",
    .vue2 = "listens for the whole name",
    .vue3 = "listens for another name",
    .advice = "Listen with an object, as in `v-on=\"{ 'play-once': start }\"`, or rename the event.",
    .example = {R"(<div @play-once="log">Clip</div>)", R"(<div v-on="{ 'play-once': log }">Clip</div>)"},
    .on_attribute = check,
};

}  // namespace vtc::rules::event_name_misread
