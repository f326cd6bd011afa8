#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/facts/instances.h"

namespace vtc::rules::data_object {

static void check(const Option& option, Context& context) {
  if (option.name != "data" || !option.definition->is_certain) return;
  const Script& script = context.script();
  const js::Node& value = *option.property->value;
  if (!js::is(script.evaluate(&value).node, js::Kind::object) ||
      is_bus_creation(script.at(call_given(option.definition->node, script.scopes())), context))
    return;
  Draft& draft = context.report(option.property->key->span, "`data` must be a function");
  FixDraft& fix = draft.fix("Return the object from a function");
  if (option.definition->role != Definition::Role::root) {
    draft.behaviour("warns and ignores it, except in an instance that `new` makes", "throws");
    fix.assuming("the component is meant to have this data, which Vue 2 may ignore");
  }
  if (option.property->shorthand) {
    fix.insert(value.span.begin, "data: () => ");
  } else if (context.text(value.span).starts_with('{')) {
    fix.insert(value.span.begin, "() => (").insert(value.span.end, ")");
  } else {
    fix.insert(value.span.begin, "() => ");
  }
}

extern constexpr Rule rule{
    .id = "data-object",
    .severity = Severity::error,
    .summary = "`data` is an object",
    .explanation = "Vue 2 takes a plain object for the data of a root instance. Vue 3 calls `data` in every case.",
    .vue2 = "uses the object",
    .vue3 = "throws",
    .advice = "Make `data` a function that returns the object.",
    .example = {R"vue(<!-- src/main.js -->
import Vue from 'vue'
new Vue({ data: { total: 3 }, template: '<p>{{ total }}</p>' }).$mount('#app')
)vue",
                R"vue(<!-- src/main.js -->
import Vue from 'vue'
new Vue({ data: () => ({ total: 3 }), template: '<p>{{ total }}</p>' }).$mount('#app')
)vue"},
    .on_option = check,
};

}  // namespace vtc::rules::data_object
