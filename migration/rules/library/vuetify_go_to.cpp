#include "migration/audit/library/vuetify.h"
#include "migration/audit/rewriting/script_editor.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::vuetify_go_to {

// Vue runs no `setup` of a mixin, and a component has only one.
static bool can_take_setup(const Context& context) {
  const Definition* const own = context.script().own_definition();
  if (context.document().scripts().setup() != nullptr) return false;
  return own == nullptr || (!own->is_class() && js::find_property(own->options.node, "setup") == nullptr);
}

// `path` is `$vuetify.goTo`, without the instance before it.
static void report(Span path, bool is_on_own_instance, Context& context) {
  const std::optional<UsedLibrary> library = used_library("vuetify", context);
  if (!library) return;
  Draft& draft = context.report(path, "`$vuetify.goTo` is gone from Vuetify 3");
  const std::string_view name = context.component().member("goTo") == nullptr ? "goTo" : "scrollToTarget";
  if (!is_on_own_instance || !can_take_setup(context) || context.component().member(name) != nullptr) return;
  FixDraft& fix = library_fix(context, *library).in_group("goTo", context.file());
  ScriptEditor editor(context, fix);
  const std::string_view entry = context.format("{}: {}()", {name, editor.import_name("vuetify", "useGoTo", nullptr)});
  const std::string_view body = context.format("return {}{}", {editor.braces(entry), editor.semicolon()});
  if (editor.add_option("setup", editor.method("setup", "", body)))
    draft.fix(fix.assuming("the scroll needs no `offset`, which now counts the other way").replace(path, name));
}

static void check_member(const js::Member& access, Context& context) {
  const auto* const service = js::as<js::Member>(access.object);
  if (js::member_name(service) != "$vuetify") return;
  const Instance instance = context.script().instance(service->object);
  const bool is_own = instance.kind == Instance::Kind::own && instance.definition == context.script().own_definition();
  report({service->property->span.begin, access.span.end}, is_own && !service->computed, context);
}

static void check_reference(const Reference& reference, Context& context) {
  if (reference.name == "$vuetify" && js::member_name(reference.parent) == "goTo")
    report(reference.parent->span, true, context);
}

extern constexpr Rule rule{
    .id = "vuetify-go-to",
    .severity = Severity::error,
    .summary = "$vuetify.goTo is gone",
    .explanation = "A component gets the function from `useGoTo()`, which works only in `setup`.",
    .vue2 = "scrolls to the target",
    .vue3 = "throws",
    .advice = "Return `goTo: useGoTo()` from `setup`, with `useGoTo` of vuetify, and call that.",
    .example = {R"vue(<!-- src/App.vue -->
<template><v-app><button @click="$vuetify.goTo(0)">Top</button></v-app></template>
<script>export default {}</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><v-app><button @click="goTo(0)">Top</button></v-app></template>
<script>
import { useGoTo } from 'vuetify'
export default { setup: () => ({ goTo: useGoTo() }) }
</script>)vue"},
    .on_reference = check_reference,
    .on_named_member = {check_member, {"goTo"}},
};

}  // namespace vtc::rules::vuetify_go_to
