#include "analysis/project/component.h"
#include "common/base/name_table.h"
#include "common/js/query.h"
#include "migration/audit/context.h"
#include "migration/audit/rewriting/code.h"

namespace vtc::rules::hook_event {

constexpr NameTable old_hooks{{"beforeMount", "mounted", "beforeUpdate", "updated", "beforeDestroy", "destroyed"}};
constexpr std::string_view new_hooks[] = {"beforeMount", "mounted",       "beforeUpdate",
                                          "updated",     "beforeUnmount", "unmounted"};

static void check(const Attribute& listener, Context& context) {
  constexpr std::string_view prefix = "hook:";
  if (!listener.event().starts_with(prefix) || !listener.element->is_component()) return;
  Draft& draft = context.report(listener.name_span, "`{}` is no longer emitted", {listener.event()});
  const int hook = old_hooks.index_of(listener.event().substr(prefix.size()));
  if (hook < 0 || !listener.modifiers.empty()) return;
  FixDraft& fix = draft.fix("Use the `vue:` event")
                      .vue3_only()
                      .replace(listener.argument_span, context.format("vue:{}", {new_hooks[hook]}));
  // Vue 3 hands the handler the node, and Vue 2 nothing.
  const project::Member* const method = context.component().member(js::name_of(listener.value_syntax()));
  if (js::is_path(listener.value_syntax()) && (method == nullptr || method->may_take_arguments))
    surround_code(fix, listener, "", "()");
}

extern constexpr Rule rule{
    .id = "hook-event",
    .severity = Severity::error,
    .summary = "Lifecycle events are now spelt `vue:`",
    .explanation =
        "`@hook:mounted` becomes `@vue:mounted`, and the two destroy hooks are now called unmount. There is no event "
        "for `created`, `activated` or `deactivated`.",
    .vue2 = "runs the handler at that point in the child's life",
    .vue3 = "never runs the handler",
    .advice =
        "Use `@vue:mounted` and its like. For `created`, `activated` and `deactivated`, emit an event from that hook "
        "in the component.",
    .example = {R"vue(<Card @hook:mounted="log('ready')" />)vue", R"vue(<Card @vue:mounted="log('ready')" />)vue"},
    .on_attribute = check,
};

}  // namespace vtc::rules::hook_event
