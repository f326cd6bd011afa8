#include <algorithm>

#include "migration/audit/facts/built_ins.h"
#include "migration/audit/facts/render_call.h"
#include "migration/audit/rewriting/script_editor.h"

namespace vtc::rules::render_component_name {

using Tag = RenderCall::Tag;

// A name can be resolved only while a component renders, which a `render` option's own code surely does.
static bool runs_in_render(const js::Node* node, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const js::Function* function = scopes.function_around(node);
  for (; function != nullptr; function = scopes.function_around(function)) {
    const auto* const property = js::as<js::Property>(scopes.user(function));
    const auto* const call = js::as<js::Call>(scopes.user(function));
    if (property != nullptr && js::key_of(*property) == "render") return true;
    const bool is_slot = property != nullptr && js::key_of(*property) == "default";
    if (!is_slot && (call == nullptr || (js::member_name(call->callee) != "map" && !render_call(call, context))))
      return false;
  }
  return false;
}

static bool is_component_name(const js::Node* value, const Context& context) {
  if (const auto* choice = js::as<js::Conditional>(js::without_casts(value)))
    return is_component_name(choice->consequent, context) || is_component_name(choice->alternate, context);
  const std::string_view name = js::string_of(value).value_or("");
  return contains(name, '-') || (!name.empty() && context.find_tag(name).registration != nullptr);
}

// As after `let tag = 'router-link'`, whatever else is assigned to it.
static bool may_hold_component_name(const js::Node& tag, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const js::Declaration* const variable = scopes.declaration_of(&tag);
  const auto* const declarator = variable != nullptr ? js::as<js::Declarator>(variable->declarer) : nullptr;
  if (declarator == nullptr) return is_component_name(&tag, context);
  return is_component_name(declarator->value, context) ||
         std::any_of(variable->references.begin(), variable->references.end(), [&](const js::Node* use) {
           const auto* const assignment = js::as<js::Binary>(scopes.user(use));
           return assignment != nullptr && scopes.is_written(use) && is_component_name(assignment->right, context);
         });
}

static void check_call(const js::Call& node, Context& context) {
  const std::optional<RenderCall> call = render_call(&node, context);
  if (!call || call->tag == Tag::element || call->tag == Tag::component) return;
  const js::Node& tag = *node.arguments.front();
  const auto* const resolved = js::as<js::Call>(context.script().evaluator().trace(context.script().at(&tag)).node);
  if (resolved != nullptr && js::name_of(resolved->callee).starts_with("resolve")) return;
  // On Vue 3 a name with a hyphen may be a custom element's.
  const bool is_known = call->tag == Tag::built_in ||
                        (call->tag == Tag::registered && context.find_tag(call->name).registration != nullptr);
  if (context.is_on_vue3() && !is_known) return;
  if (call->tag == Tag::unknown && !call->is_certain && !may_hold_component_name(tag, context)) return;

  Draft& draft =
      call->tag == Tag::unknown
          ? context
                .report(tag.span, "`h` no longer finds a component by its name: check whether `{}` can be one",
                        {context.text(tag.span)})
                .severity(Severity::warning)
          : context.report(tag.span, "`h` takes `{}` for the name of an element", {call->name});
  draft.certain_if(call->is_certain && is_known);
  if (call->name == "component") {
    draft.advice("Pass the component itself, or `resolveDynamicComponent(name)`, in place of `is`.");
    return;
  }
  FixDraft& fix = draft.fix(call->tag == Tag::built_in ? "Import the component" : "Resolve the name").vue3_only();
  ScriptEditor editor(context, fix);
  if (call->tag == Tag::built_in) {
    fix.replace(tag.span, editor.import_name("vue", built_in_export(call->name, context.arena()), &node));
    return;
  }
  const std::string_view resolver = call->tag == Tag::unknown ? "resolveDynamicComponent" : "resolveComponent";
  fix.replace(tag.span, context.format("{}({})", {editor.import_name("vue", resolver, &node), context.text(tag.span)}));
  if (!runs_in_render(&node, context)) fix.assuming("this code runs while a component renders");
}

// Vue 3's JSX resolves any other name by itself.
static void check_jsx(const js::JsxElement& element, Context& context) {
  if (element.tag.empty() || !is_vue2_built_in(element.tag) ||
      context.script().scopes().declaration_of(&element) != nullptr)
    return;
  const Span start = make_span(element.span.begin + 1, element.span.begin + 1 + element.tag.size());
  const Span end = make_span(element.span.end - 1 - element.tag.size(), element.span.end - 1);
  Draft& draft = context.report(start, "<{}> has to be imported", {element.tag});
  const bool has_end_tag = !context.text(element.span).ends_with("/>");
  if (context.text(start) != element.tag || (has_end_tag && context.text(end) != element.tag)) return;
  FixDraft& fix = draft.fix("Import the component").vue3_only();
  const std::string_view name =
      ScriptEditor(context, fix).import_name("vue", built_in_export(element.tag, context.arena()), &element);
  fix.replace(start, name);
  if (has_end_tag) fix.replace(end, name);
}

extern constexpr Rule rule{
    .id = "render-component-name",
    .severity = Severity::error,
    .summary = "A render function no longer finds a component by its name",
    .explanation =
        "To Vue 3's `h`, a string is always the name of an element. `resolveComponent` looks a registered component "
        "up, and `Transition`, `TransitionGroup` and `KeepAlive` are imported.",
    .vue2 = "renders the registered component",
    .vue3 = "renders an unknown element",
    .advice = "Import the component, or look it up with `resolveComponent`.",
    .example = {R"vue(<!-- src/App.vue -->
<script>
import { h } from 'vue'
export default { components: { PriceTag: { template: '<b>9 EUR</b>' } }, render: () => h('price-tag') }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<script>
import { h, resolveComponent } from 'vue'
export default {
  components: { PriceTag: { template: '<b>9 EUR</b>' } },
  render: () => h(resolveComponent('price-tag')),
}
</script>)vue"},
    .on_call = check_call,
    .on_jsx = check_jsx,
};

}  // namespace vtc::rules::render_component_name
