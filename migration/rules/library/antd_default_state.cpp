#include <algorithm>

#include "analysis/project/asset_key.h"
#include "common/js/query.h"
#include "migration/audit/facts/libraries.h"
#include "migration/audit/library/report.h"
#include "migration/audit/rewriting/script_editor.h"

namespace vtc::rules::antd_default_state {

// One value in data would serve every row, where each had its own state.
static bool may_render_often(const Element* element) {
  for (; element != nullptr; element = element->parent) {
    if (element->loop != nullptr || element->slot_scope != nullptr) return true;
    if (element->v_slot != nullptr && element->v_slot->parameters != nullptr) return true;
  }
  return false;
}

static bool is_controlled(const Element& element, std::string_view prop, Arena& arena) {
  const Attribute* const model = element.find(Directive::model);
  const bool has_plain_model = model != nullptr && model->argument.empty() && prop != "open-keys";
  return has_plain_model || find_prop(element, prop, arena) != nullptr;
}

// As in `:default-checked="isOn" @change="setOn"`.
static bool follows_own_state(const Attribute& attribute, std::string_view prop) {
  const List<Attribute>& all = attribute.element->attributes;
  return (prop == "checked" || prop == "value") && attribute.expression != nullptr &&
         !attribute.expression->references.empty() &&
         std::any_of(all.begin(), all.end(), [](const Attribute& other) { return other.event() == "change"; });
}

// As a script would write it; empty unless it is a constant.
static std::string_view first_value_of(const Attribute& attribute, const ScriptEditor& editor) {
  if (attribute.is_static()) return attribute.has_value ? editor.string(attribute.value) : "true";
  return attribute.value_syntax() != nullptr && attribute.expression->references.empty() ? attribute.expression->code
                                                                                         : "";
}

// `switchChecked`, then `switchChecked2`.
static std::string_view free_name(std::string_view tag, std::string_view prop, const Context& context) {
  const std::string_view wanted = camelize(context.arena(), context.format("{}-{}", {tag.substr(2), prop}));
  std::string_view name = wanted;
  for (int number = 2; context.component().member(name) != nullptr; ++number)
    name = (Buffer(context.arena()) << wanted << number).view();
  return name;
}

static void check(const Attribute& attribute, Context& context) {
  constexpr std::string_view prefix = "default-";
  if (!attribute.target().starts_with("default")) return;
  const std::optional<LibraryTag> tag = audit::library_tag(*attribute.element, context);
  const catalogue::Match match = tag ? tag->find(tag->entry->props, attribute.target(), context) : catalogue::Match{};
  if (!match || match->rule != "antd-default-state") return;
  const std::string_view prop = hyphenate(context.arena(), attribute.target()).substr(prefix.size());
  const std::string_view model = camelize(context.arena(), prop);
  Draft& draft = context.report(attribute.span, "<{}> no longer has `{}`", {attribute.element->tag, attribute.target()})
                     .advice(context.format("Keep the state in data, and bind it with `v-model:{}`.", {model}));

  FixDraft& fix = library_fix(context, *tag);
  if (is_controlled(*attribute.element, prop, context.arena())) {
    draft.fix(fix.remove(attribute));
    return;
  }
  if (follows_own_state(attribute, prop)) {
    draft.fix(fix.replace(attribute.argument_span, prop)
                  .assuming("the listener of `change` updates what the value is read from"));
    return;
  }
  ScriptEditor editor(context, fix);
  const std::string_view value = first_value_of(attribute, editor);
  if (value.empty() || may_render_often(attribute.element) || attribute.element->find(Directive::custom) != nullptr)
    return;
  const std::string_view name = free_name(tag->name, prop, context);
  if (!editor.add_to_data(context.format("{}: {}", {name, value}))) return;
  draft.fix(fix.replace(attribute.span, context.format("v-model:{}=\"{}\"", {model, name}))
                .assuming("the state may outlast the element, if that comes and goes"));
}

extern constexpr Rule rule{
    .id = "antd-default-state",
    .severity = Severity::error,
    .summary = "Some of Ant Design Vue's components no longer take a first state",
    .explanation =
        "A switch, a radio, a rate and a menu kept their own state, starting from a prop such as `default-checked`. "
        "The fix keeps it in the component's data.",
    .vue2 = "starts in that state",
    .vue3 = "ignores the prop",
    .advice = "Keep the state in data, and bind it with `v-model`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><a-switch default-checked /></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><a-switch v-model:checked="on" /></template>
<script>export default { data: () => ({ on: true }) }</script>)vue"},
    .on_attribute = check,
};

}  // namespace vtc::rules::antd_default_state
