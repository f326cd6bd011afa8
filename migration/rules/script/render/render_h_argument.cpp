#include <algorithm>

#include "migration/audit/facts/render_call.h"
#include "migration/audit/rewriting/create_element.h"

namespace vtc::rules::render_h_argument {

// Vue 3 passes the instance there, which code for it reads members of.
static bool is_used_as_function(const js::Declaration& parameter, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const bool is_named_h = parameter.name == "h" || parameter.name == "createElement";
  return std::any_of(parameter.references.begin(), parameter.references.end(), [&](const js::Node* use) {
    const auto* const call = js::as<js::Call>(scopes.user(use));
    return call != nullptr && (js::without_casts(call->callee) == use || is_named_h || !context.is_on_vue3());
  });
}

// `render: h => h(App)` goes with the `new Vue` around it.
static bool only_starts_application(const Option& option, const js::Function& render, const Context& context) {
  const auto* const call = js::as<js::Call>(context.script().evaluator().returned(context.script().at(&render)).node);
  return js::is(context.script().scopes().user(option.definition->node), js::Kind::new_expression) && call != nullptr &&
         call->arguments.size() == 1 && js::is(call->arguments.front(), js::Kind::identifier);
}

// `h()`, which Vue 3 warns of.
static const js::Call* only_empty_call(const js::Declaration& parameter, const Context& context) {
  if (parameter.references.size() != 1) return nullptr;
  const auto* const call = js::as<js::Call>(context.script().scopes().user(parameter.references.front()));
  return call != nullptr && call->arguments.empty() ? call : nullptr;
}

static void check(const Option& option, Context& context) {
  const js::Function* const render = render_function(option, context);
  if (render == nullptr || render->parameters.empty() || is_functional(*option.definition)) return;
  const js::Node& parameter = *render->parameters.front();
  const js::Declaration* const name = context.script().scopes().declaration_of(&parameter);
  if (name == nullptr || !is_used_as_function(*name, context) || only_starts_application(option, *render, context))
    return;

  Draft& draft = context.report(parameter.span, "`render` is no longer given `{}`", {name->name})
                     .certain_if(option.definition->is_certain);
  const js::Call* const empty = only_empty_call(*name, context);
  FixDraft fix(&context.arena(), context.file(), empty != nullptr ? "Render nothing" : "Import `h`");
  ScriptEditor editor(context, fix);
  if (render->parameters.size() > 1) return;
  if (empty != nullptr) {
    editor.replace(empty->span, "null");
  } else if (import_h_for(name, *render, context, editor).empty()) {
    return;
  }
  editor.replace_parameters(*render, "");
  draft.fix(fix).vue3_only().assuming(option.definition->is_certain ? "" : "this object is a component");
}

extern constexpr Rule rule{
    .id = "render-h-argument",
    .severity = Severity::error,
    .summary = "A render function imports h",
    .explanation = "Vue 2 hands `h` to `render`. Vue 3 exports it, and passes the instance in that place.",
    .vue2 = "passes the function that makes nodes",
    .vue3 = "passes the instance, so the call throws",
    .advice = "Remove the parameter, and import `h` from `vue`.",
    .example = {R"vue(<!-- src/App.vue -->
<script>
export default { render(h) { return h('p', 'Ready') } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<script>
import { h } from 'vue'
export default { render() { return h('p', 'Ready') } }
</script>)vue"},
    .on_option = check,
};

}  // namespace vtc::rules::render_h_argument
