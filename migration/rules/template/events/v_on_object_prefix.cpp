#include "common/js/query.h"
#include "migration/audit/context.h"

namespace vtc::rules::v_on_object_prefix {

static void check(const Attribute& listeners, Context& context) {
  if (!listeners.spreads(Directive::on) || !js::is(listeners.value_syntax(), js::Kind::object)) return;
  for (const js::Node* item : js::as<js::Collection>(listeners.value_syntax())->items) {
    const auto* const property = js::as<js::Property>(item);
    const std::string_view key = property != nullptr ? js::key_of(*property) : "";
    const std::size_t prefix_size = key.find_first_not_of("~!&");
    if (prefix_size == 0 || prefix_size == std::string_view::npos) continue;

    Buffer name(context.arena());
    name << key.substr(prefix_size);
    for (const char sign : key.substr(0, prefix_size)) {
      // The events of a component know no other option.
      if (sign == '~' || listeners.element->is_native())
        name << (sign == '~' ? "Once" : sign == '!' ? "Capture" : "Passive");
    }
    const Span quoted_key = property->key->span;
    context.report(quoted_key, "the prefix of `{}` is now part of the event's name", {key})
        .fix("Use a suffix")
        .vue3_only()
        .replace({quoted_key.begin + 1, quoted_key.end - 1}, name.view());
  }
}

extern constexpr Rule rule{
    .id = "v-on-object-prefix",
    .severity = Severity::error,
    .summary = "The prefixes ~, ! and & in a v-on object are gone",
    .explanation =
        "Vue 2 reads them as once, capture and passive. Vue 3 takes them for part of the event's name, and reads the "
        "options from the suffixes Once, Capture and Passive.",
    .vue2 = "listens with that option",
    .vue3 = "listens for an event that never comes",
    .advice = "End the name in `Once`, `Capture` or `Passive` in place of the prefix.",
    .example = {R"(<a v-on="{ '!click': log }">Go</a>)", R"(<a v-on="{ 'clickCapture': log }">Go</a>)"},
    .on_attribute = check,
};

}  // namespace vtc::rules::v_on_object_prefix
