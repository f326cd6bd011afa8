#pragma once

#include "analysis/project/component.h"
#include "common/js/ast.h"
#include "migration/audit/context.h"

namespace vtc::audit {

// The name that a v-model assigns to; null if it assigns to a property.
inline const Reference* assigned_name(const Attribute& model) {
  const bool is_name = js::is(model.value_syntax(), js::Kind::identifier) && !model.expression->references.empty();
  return is_name ? &model.expression->references.front() : nullptr;
}

// What `defineModel` returns is often named like its prop, and hides that.
inline bool is_variable_of_setup(const Reference& name, const Context& context) {
  const Scripts& scripts = context.document().scripts();
  return scripts.setup() != nullptr && scripts.scopes().top_level().contains(name.name);
}

inline bool assigns_prop(const Attribute& model, const Context& context) {
  const Reference* const name = assigned_name(model);
  return name != nullptr && name->is_on_instance() && context.component().has_prop(name->name) &&
         !is_variable_of_setup(*name, context);
}

// The fix for code that assigns to a prop. `owner` is the `$props` before the name, or empty where one would go.
inline void write_to_internal_props(Draft& draft, Span owner) {
  draft.fix("Write to the props of the internal instance")
      .vue3_only()
      .assuming("the component may go on changing its prop, and the value may last until the parent passes another")
      .replace(owner, owner.empty() ? "$.props." : "$.props");
}

// A prop, or a variable of a v-for or a slot.
inline bool assigns_unwritable_name(const Attribute& model, const Context& context) {
  const Reference* const name = assigned_name(model);
  return name != nullptr && (name->binder != nullptr || assigns_prop(model, context));
}

}  // namespace vtc::audit
