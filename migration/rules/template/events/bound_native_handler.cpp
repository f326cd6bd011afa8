#include "analysis/project/component.h"
#include "common/html/events.h"
#include "common/js/query.h"
#include "migration/audit/facts/rendered_attribute.h"
#include "migration/audit/facts/values.h"

namespace vtc::rules::bound_native_handler {

static bool is_function(const Expression& value, const Context& context) {
  if (js::as<js::Function>(value.value()) != nullptr) return true;
  const bool is_own_name = js::is(value.value(), js::Kind::identifier) && !value.references.empty() &&
                           value.references.front().is_on_instance();
  const project::Member* const member = is_own_name ? context.component().member(value.code) : nullptr;
  return member != nullptr && member->kind == project::MemberKind::method;
}

static void check(const Attribute& binding, Context& context) {
  const std::string_view name = binding.target();
  if (!name.starts_with("on") || !binding.modifiers.empty() || tag_that_gets(binding, context).empty()) return;
  const std::string_view event = lower_case(context.arena(), name.substr(2));
  if (!html::is_dom_event(event)) return;
  const bool is_certain = is_function(*binding.expression, context);
  if (!is_certain && !values_of(*binding.expression, context).is_unknown) return;
  // A call nearly always builds the text of an inline handler, which both versions set as an attribute.
  const bool is_call = js::is(binding.value_syntax(), js::Kind::call);

  Draft& draft =
      context
          .report(binding.span,
                  is_certain ? "`{}` now runs on each `{}`" : "if `{}` is a function, it now runs on each `{}`",
                  {binding.value, event})
          .severity(is_call ? Severity::info : Severity::warning)
          .certain_if(is_certain);
  if (is_call) return;
  draft.fix("Add .attr").assuming("the function is not meant to run").insert(binding.name_span.end, ".attr");
}

extern constexpr Rule rule{
    .id = "bound-native-handler",
    .severity = Severity::warning,
    .summary = "A function bound to `onclick` or the like now runs",
    .explanation =
        "Vue 2 turns the function into the text of an attribute, so it is never called. Vue 3 makes it the element's "
        "handler, and code that was dead starts to run.",
    .vue2 = "sets an attribute, and never calls the function",
    .vue3 = "calls the function on the event",
    .advice = "If the function is meant to run, listen with `@click` or the like. If not, remove the binding.",
    .example = {R"vue(<button :onclick="() => log('sent')">Send</button>)vue",
                R"vue(<button :onclick.attr="() => log('sent')">Send</button>)vue"},
    .on_attribute = check,
};

}  // namespace vtc::rules::bound_native_handler
