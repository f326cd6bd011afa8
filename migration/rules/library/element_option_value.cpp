#include <algorithm>

#include "migration/audit/library/report.h"
#include "migration/audit/library/tag_edits.h"

namespace vtc::rules::element_option_value {

static bool is_in_group(const Element& option) {
  for (const Element* outer = option.parent; outer != nullptr; outer = outer->parent) {
    if (outer->renders("el-radio-group") || outer->renders("el-checkbox-group")) return true;
  }
  return false;
}

static Span prop_span(const Attribute& attribute) {
  return attribute.is_static() ? attribute.name_span : attribute.argument_span;
}

// Without content, `label` is also the text, and stays for that.
static void move_label(const Attribute& label, FixDraft& fix, const Context& context) {
  const List<const Node*>& content = label.element->children;
  if (std::any_of(content.begin(), content.end(), is_content)) {
    fix.replace(prop_span(label), "value");
    return;
  }
  const std::string_view before = context.text({label.span.begin, prop_span(label).begin});
  const std::string_view after = context.text({prop_span(label).end, label.span.end});
  fix.insert(label.span.end, context.arena().concat({space_before(label, context), before, "value", after}));
}

static void check(const Element& option, Context& context) {
  const std::optional<LibraryTag> tag = audit::library_tag(option, context);
  const catalogue::Match entry = tag ? tag->find(tag->entry->props, "value", context) : catalogue::Match{};
  if (!entry || entry->rule != "element-option-value") return;
  const Attribute* const value = option.find("value");
  const bool is_grouped = is_in_group(option);
  const bool is_choice = is_grouped || tag->name.starts_with("el-radio");
  const Attribute* const label = is_choice ? option.find("label") : nullptr;
  if (is_choice ? label == nullptr : value == nullptr) return;
  if (label != nullptr && value != nullptr && label->value == value->value && label->directive == value->directive)
    return;

  FixDraft& fix = library_fix(context, tag->library);
  if (label != nullptr) move_label(*label, fix, context);
  if (value == nullptr) {
    context.report(label->span, "`label` as the value of <{}> is deprecated in Element Plus", {option.tag})
        .severity(tag->library.is_switched ? Severity::info : Severity::warning)
        .behaviour("takes `label` for the option's value", "does the same, with a warning")
        .fix(fix);
    return;
  }
  // Element UI let the group and `v-model` win over `value`.
  if (is_grouped || option.find(Directive::model) != nullptr) {
    fix.remove(*value);
  } else {
    fix.replace(prop_span(*value), "model-value");
  }
  Draft& draft = context.report(
      value->span, "`value` of <{}> is what the option stands for in Element Plus, not the model", {option.tag});
  if (tag->library.is_switched) {
    doubt(draft, tag->library);
  } else {
    draft.fix(fix);
  }
}

extern constexpr Rule rule{
    .id = "element-option-value",
    .severity = Severity::error,
    .summary = "A radio button or checkbox takes its meaning from value, not from label",
    .explanation =
        "In Element UI `value` was the model and `label` what the option stands for. In Element Plus they are "
        "`model-value` and `value`, and `label` is only the text.",
    .vue2 = "takes `value` for the model",
    .vue3 = "takes it for the option's own value",
    .advice = "Bind the model with `v-model` or `model-value`, and give the option's own value in `value`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><el-radio :value="plan" label="paid">Paid</el-radio></template>
<script>export default { data: () => ({ plan: 'paid' }) }</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><el-radio :model-value="plan" value="paid">Paid</el-radio></template>
<script>export default { data: () => ({ plan: 'paid' }) }</script>)vue"},
    .on_element = check,
};

}  // namespace vtc::rules::element_option_value
