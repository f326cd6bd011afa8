#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/facts/instances.h"
#include "migration/audit/members/removed_members.h"

namespace vtc::rules::root_events {

static Draft& report(Span span, Context& context) {
  return context.report(span, "nothing can listen to an event that is emitted on the root").once_per_file();
}

static void check_script(const js::Member& access, Context& context) {
  if (context.is_on_vue3() || !is_page_root(access.object, context)) return;
  members::mend_root_event(access, report(access.property->span, context), context);
}

// A template reaches the emitter through a computed value.
static void check_template(const Reference& reference, Context& context) {
  constexpr std::string_view member = "rootEvents";
  if (reference.name != "$emit" || context.is_on_vue3()) return;
  const std::string_view owner =
      js::is(reference.owner, js::Kind::member) ? js::member_name(reference.owner) : js::name_of(reference.owner);

  if (owner != "$root" && owner != "$nuxt") return;
  Draft& draft = report(reference.span, context);
  const auto* const call = js::as<js::Call>(reference.parent);
  const bool is_in_option = &context.model() != &context.document().markup();
  if (call == nullptr || call->arguments.empty() ||
      context.text(call->arguments[0]->span).substr(1).starts_with("bv::"))
    return;
  FixDraft fix(&context.arena(), context.file(), "Use a shared emitter");
  ScriptEditor editor(context, fix);
  const std::string_view emitter = members::import_root_emitter(nullptr, fix, editor);
  const bool is_in_setup = !is_in_option && context.document().scripts().setup() != nullptr;
  if (emitter.empty()) return;
  const List<std::string_view> getter(context.arena(), {context.format("{}: () => {}", {member, emitter})});
  const auto add_getter = [&] {
    if (!is_in_option) return editor.add_to_option("computed", getter);
    for (const ScriptTemplate& option : context.document().script_templates()) {
      if (option.markup == &context.model()) return editor.add_to_option(*option.options, "computed", getter);
    }
    return false;
  };
  if (!is_in_setup && context.component().member(member) == nullptr && !add_getter()) return;
  draft.fix(fix).replace(reference.node->span, context.format("{}.emit", {is_in_setup ? emitter : member}));
}

extern constexpr Rule rule{
    .id = "root-events",
    .severity = Severity::error,
    .summary = "`$root` can no longer serve as an event bus",
    .explanation =
        "`$root.$emit` still exists, but without `$on` nothing hears it. The fix sends the event through the one "
        "emitter that `tiny-emitter/instance` exports, to which the fix for `$root.$on` moves the listeners.",
    .vue2 = "calls the listeners that `$root.$on` added",
    .vue3 = "does nothing",
    .advice = "Send and receive the event through one shared emitter, such as `tiny-emitter/instance`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p /></template>
<script>
export default { created() { this.$root.$on('saved', log); this.$root.$emit('saved', 7) } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><p /></template>
<script>
import rootEvents from 'tiny-emitter/instance'
export default { created() { rootEvents.on('saved', log); rootEvents.emit('saved', 7) } }
</script>)vue"},
    .on_reference = check_template,
    .on_named_member = {check_script, {"$emit"}},
};

}  // namespace vtc::rules::root_events
