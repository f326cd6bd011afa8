#include "migration/audit/facts/libraries.h"
#include "migration/audit/library/report.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::antd_form_layout {

static bool may_set_columns(const Element& element, Arena& arena) {
  return find_prop(element, "label-col", arena) != nullptr || element.find_spread(Directive::bind) != nullptr;
}

struct Labels {
  bool some_are_above = false;
  bool some_are_beside = false;
};

static void read_labels(const Element& parent, Labels& labels, Arena& arena) {
  for (const Node* node : parent.children) {
    const Element* const child = as_element(node);
    if (child == nullptr || child->is_named("a-form") || child->is_named("a-form-model")) continue;
    if (child->is_named("a-form-item") || child->is_named("a-form-model-item")) {
      labels.some_are_beside |= may_set_columns(*child, arena);
      labels.some_are_above |= child->find("label") != nullptr;
    }
    read_labels(*child, labels, arena);
  }
}

static void check(const Element& form, Context& context) {
  if (!form.is_named("a-form") && !form.is_named("a-form-model")) return;
  const std::optional<LibraryTag> tag = library_tag(form, context);
  if (!tag || tag->library.is_switched || form.find("layout") != nullptr || may_set_columns(form, context.arena()))
    return;
  Labels labels;
  read_labels(form, labels, context.arena());
  if (!labels.some_are_above || labels.some_are_beside) return;
  FixDraft& fix = library_fix(context, *tag).assuming("no style of the project puts the labels beside their fields");
  context.report(form.tag_span(), "the labels of <{}> now stand beside their fields", {form.tag})
      .fix(add_attribute(context, fix, form, "layout=\"vertical\""));
}

extern constexpr Rule rule{
    .id = "antd-form-layout",
    .severity = Severity::warning,
    .summary = "Ant Design Vue puts a label without columns beside its field",
    .explanation =
        "A form item is a flexible row now. The vertical layout keeps the labels above, without their colons.",
    .vue2 = "puts the label above the field",
    .vue3 = "puts it beside the field",
    .advice = "Set `layout=\"vertical\"`, or give the labels a width with `label-col`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><a-form><a-form-item label="City"><a-input /></a-form-item></a-form></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><a-form layout="vertical"><a-form-item label="City"><a-input /></a-form-item></a-form></template>)vue"},
    .on_element = check,
};

}  // namespace vtc::rules::antd_form_layout
