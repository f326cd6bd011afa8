#include "migration/audit/script_subjects.h"

namespace vtc::rules::prop_type {

// The `type` of one of the option's props, and not a key of a default value.
static bool declares_type(const js::Property& property, const Option& option, const js::Scopes& scopes) {
  if (js::key_of(property) != "type" || scopes.function_around(&property) != scopes.function_around(option.property))
    return false;
  const js::Node* const prop = scopes.user(scopes.parent(&property));
  if (!js::is(prop, js::Kind::property) || prop == option.property) return false;
  const js::Node* const holder = scopes.user(scopes.parent(prop));
  return holder == option.property || js::is(holder, js::Kind::call);
}

static bool is_no_constructor(const js::Node* type) {
  return js::is(type, js::Kind::string) ||
         (js::is(type, js::Kind::binary) && !js::is_logical(js::as<js::Binary>(type)->op));
}

static void check(const Option& option, Context& context) {
  if (option.name != "props") return;
  const js::Scopes& scopes = context.script().scopes();
  for (const js::Node* node : scopes.nodes_in(option.value())) {
    const auto* const property = js::as<js::Property>(node);
    if (property == nullptr || !is_no_constructor(property->value) || !declares_type(*property, option, scopes))
      continue;
    const Span type = property->value->span;
    context.report(type, "`{}` is no constructor", {context.text(type)}).fix("Accept any type").replace(type, "null");
  }
}

extern constexpr Rule rule{
    .id = "prop-type",
    .severity = Severity::error,
    .summary = "A prop's type is no constructor",
    .explanation =
        "`String | Boolean` is the number 0, which Vue 2 takes for no type at all. The fix writes `null`, which means "
        "that to both versions. A list of the types would also cast Booleans.",
    .vue2 = "accepts the value",
    .vue3 = "throws in development",
    .advice = "List the types, as in `[String, Boolean]`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><Pager shown="auto" /></template>
<script>
const Pager = { props: { shown: { type: String | Boolean } }, template: '<p>{{ shown }}</p>' }
export default { components: { Pager } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><Pager shown="auto" /></template>
<script>
const Pager = { props: { shown: { type: [String, Boolean] } }, template: '<p>{{ shown }}</p>' }
export default { components: { Pager } }
</script>)vue"},
    .on_option = check,
};

}  // namespace vtc::rules::prop_type
