#include <algorithm>

#include "analysis/project/project.h"
#include "common/html/events.h"
#include "common/js/query.h"
#include "migration/audit/facts/fallthrough.h"
#include "migration/audit/facts/model_target.h"
#include "migration/audit/library/wrappers.h"
#include "migration/audit/rewriting/component_model.h"
#include "migration/audit/rewriting/model_move.h"
#include "migration/audit/rewriting/scripts.h"

namespace vtc::rules::component_v_model {

static void add_fix(const Attribute& model, const Child& child, Draft& draft, const Context& context) {
  const project::Component& component = *child.component;
  const project::ModelContract& contract = component.model;
  const auto is_attribute_safe = [](std::string_view name) {
    return !name.empty() &&
           std::all_of(name.begin(), name.end(), [](char byte) { return is_word(byte) || byte == '-' || byte == ':'; });
  };
  FixDraft fix(&context.arena(), context.file(), "Pass the prop and listen to the event by name");
  if (!is_attribute_safe(contract.prop) || !is_attribute_safe(contract.event)) return;
  spell_out_model(model, contract, fix, context);
  // Another fix may yet bring a mixin into sight.
  if (!component.is_fully_known) fix.last();
  if (child.is_guess || !component.has_prop(camelize(context.arena(), contract.prop))) {
    fix.assuming(
        context.format("<{}> goes on taking `{}` and emitting `{}`", {child.tag, contract.prop, contract.event}));
  } else if (!component.is_fully_known && !contract.option.exists() && !emitted_event(component, contract.event)) {
    fix.assuming("no mixin of the component has a `model` option");
  }

  // The new listener must not hear the DOM's event of that name too.
  const List<std::string_view> undeclared = undeclared_events(component, context);
  const bool is_undeclared = std::find(undeclared.begin(), undeclared.end(), contract.event) != undeclared.end();
  const bool may_fall_through =
      html::is_dom_event(contract.event) || follow_listener(child, contract.event, context).inner_root_emits;
  if (is_undeclared && may_fall_through && !declare_emitted_events(context, fix, child))
    fix.assuming(context.format("no `{}` from inside the component reaches its root", {contract.event}));
  draft.fix(fix);
}

// `doubted_tag` is empty where the finding is certain.
static Draft& report_contract(Span span, const project::ModelContract& contract, std::string_view vue3_prop,
                              std::string_view doubted_tag, Context& context) {
  return context
      .report(span,
              doubted_tag.empty()
                  ? "`v-model` no longer passes `{}` and listens to `{}`"
                  : "`v-model` no longer passes `{}` and listens to `{}`: check whether <{}> relies on that",
              {contract.prop, contract.event, doubted_tag})
      .severity(doubted_tag.empty() ? Severity::error : Severity::warning)
      .certain_if(doubted_tag.empty())
      .behaviour(context.format("passes `{}` and listens to `{}`", {contract.prop, contract.event}),
                 context.format("passes `{}` and listens to `update:{}`", {vue3_prop, vue3_prop}));
}

// A wrapper that has no model of its own hands either version's on in `$attrs`.
static bool reaches_library(const Element& element, const Context& context) {
  const std::optional<LibraryTag> tag = receiving_tag(element, context);
  return tag && std::none_of(tag->wrappers.begin(), tag->wrappers.end(), [](const project::Component* wrapper) {
           return wrapper->model.option.exists() || wrapper->model.value_prop.exists() ||
                  emitted_event(*wrapper, "input");
         });
}

static void check(const Attribute& model, Context& context) {
  if (model.directive != Directive::model || !js::is_path(model.value_syntax())) return;
  const std::optional<Child> child = child_of(*model.element, context);
  if (!child || assigns_unwritable_name(model, context) || reaches_library(*model.element, context)) return;
  const std::string_view vue3_prop = model.argument.empty() ? "modelValue" : model.argument;
  if (child->component == nullptr) {
    // An argument is written for Vue 3.
    if (!model.argument.empty()) return;
    context.report(model.span, "check that <{}> takes `{}` for `v-model` on Vue 3", {child->tag, vue3_prop})
        .severity(context.is_on_vue3() ? Severity::info : Severity::warning)
        .possible()
        .grouped_by(child->group);
    return;
  }

  const project::Component& component = *child->component;
  if (takes_vue3_model(component, model.argument, context.arena())) return;
  const project::ModelContract& contract = component.model;
  project::Location cause = contract.option.exists() ? contract.option : contract.value_prop;
  if (!cause.exists() && context.is_on_vue3()) return;
  const bool is_certain =
      !child->is_guess &&
      (cause.exists() || (component.is_fully_known && !component.reads_attrs && !component.reads_listeners));
  if (!cause.exists()) cause = {component.file, component.definition};
  Draft& draft = report_contract(model.span, contract, vue3_prop, is_certain ? "" : child->tag, context)
                     .caused_by(cause.file, cause.span);
  add_fix(model, *child, draft, context);
}

// Only the component's own file can tell whether it can be moved, and that fix then stands for all its callers.
static void check_own_contract(const Template& /*model*/, Context& context) {
  const project::Component& own = context.project().component(context.file());
  const project::Location cause = own.model.option.exists() ? own.model.option : own.model.value_prop;
  if (&own != &context.own_summary() || !context.callers(own).use_model || cause.file != context.file() ||
      takes_vue3_model(own, "", context.arena()))
    return;
  std::optional<FixDraft> fix = move_to_vue3_model(context);
  if (!fix) return;
  report_contract(cause.span, own.model, "modelValue", "", context)
      .caused_by(cause.file, cause.span)
      .fix(fix->covering_all_parts());
}

extern constexpr Rule rule{
    .id = "component-v-model",
    .severity = Severity::error,
    .summary = "v-model on a component uses another prop and event",
    .explanation =
        "Vue 2 passes `value` and listens to `input`, or to what the `model` option names, and ignores an argument. "
        "Vue 3 passes `modelValue` and listens to `update:modelValue`, so an unchanged component gets no value and "
        "its changes are lost. Where all uses of the component are in sight, the fix moves it to the new names, with a "
        "`model` option for Vue 2. Otherwise it spells the old contract out in every caller.",
    .vue2 = "passes `value` and listens to `input`",
    .vue3 = "passes `modelValue` and listens to `update:modelValue`",
    .advice =
        "Have the component take `modelValue` and emit `update:modelValue`, or name its prop here, as in "
        "`v-model:value`. For a library, see its Vue 3 release.",
    .example = {R"vue(<!-- App.vue -->
<template><StepButton v-model="count" /></template>
<script>
import StepButton from './StepButton.vue'
export default { components: { StepButton }, data: () => ({ count: 1 }) }
</script>
<!-- StepButton.vue -->
<template><button @click="$emit('input', value + 1)">{{ value }}</button></template>
<script>export default { props: ['value'] }</script>)vue",
                R"vue(<!-- App.vue -->
<template><StepButton v-model="count" /></template>
<script>
import StepButton from './StepButton.vue'
export default { components: { StepButton }, data: () => ({ count: 1 }) }
</script>
<!-- StepButton.vue -->
<template><button @click="$emit('update:modelValue', modelValue + 1)">{{ modelValue }}</button></template>
<script>export default { props: ['modelValue'], emits: ['update:modelValue'] }</script>)vue"},
    .on_template = check_own_contract,
    .on_attribute = check,
};

}  // namespace vtc::rules::component_v_model
