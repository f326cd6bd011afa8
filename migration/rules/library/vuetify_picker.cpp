#include <algorithm>

#include "common/js/query.h"
#include "migration/audit/library/tag_edits.h"
#include "migration/audit/library/vuetify.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::vuetify_picker {

static void check_model(const LibraryTag& picker, Context& context) {
  const Element& element = *picker.element;
  const Attribute* const model = element.find(Directive::model);
  const catalogue::Change* const change = picker.choose(picker.entry->model, context);
  if (model == nullptr || change == nullptr || change->rule.empty() || picker.library.is_switched) return;
  Draft& draft = context.report(model->span, "<{}> now gives a Date, not a text such as 2024-01-31", {element.tag});
  const Attribute* const multiple = element.find("multiple");
  if (!js::is_path(model->value_syntax()) || (multiple != nullptr && !multiple->is_static())) return;

  const std::string_view target = context.text(model->expression->span);
  const std::string_view text =
      multiple != nullptr ? "$event.map(day => $vuetify.date.toISO(day))" : "$vuetify.date.toISO($event)";
  // It goes last, and takes another spelling, so that the tag's own listeners have their new names beside it.
  const bool is_taken = std::any_of(element.attributes.begin(), element.attributes.end(),
                                    [](const Attribute& each) { return each.event() == "update:model-value"; });
  const std::string_view listener = attribute_text(context, is_taken ? "@update:modelValue" : "@update:model-value",
                                                   context.format("{} = {}", {target, text}), model->quote);
  const std::string_view value =
      attribute_text(context, ":model-value", context.format("{} || null", {target}), model->quote);
  FixDraft& fix = library_fix(context, picker.library).last();
  const Attribute* const first = std::find_if(element.attributes.begin(), element.attributes.end(),
                                              [](const Attribute& each) { return each.directive == Directive::on; });
  const std::string_view space = space_before(*model, context);
  fix.replace(model->span, value);
  fix.insert(first != element.attributes.end() ? first->space_begin : element.attributes_end(),
             context.arena().concat({space, listener}));
  draft.fix(fix.assuming("the model holds days such as 2024-01-31"));
}

static void check_content(const LibraryTag& picker, Context& context) {
  const Element& element = *picker.element;
  const auto picks_slot = [](const Node* child) {
    return as_element(child) != nullptr && as_element(child)->picks_slot();
  };
  const auto is_loose = [&](const Node* child) { return is_content(child) && !picks_slot(child); };
  const Node* const* const first = std::find_if(element.children.begin(), element.children.end(), is_loose);
  if (element.v_slot != nullptr || first == element.children.end()) return;
  Draft& draft = context.report(element.tag_span(), "<{}> no longer shows its content", {element.tag})
                     .behaviour("shows it below the picker", "leaves it out")
                     .advice("Put it into the slot `actions`.");
  if (std::any_of(element.children.begin(), element.children.end(), picks_slot)) return;
  const std::string_view opening = context.format("<template {}>", {slot_directive("actions", context)});
  draft.fix(wrap_content(context, library_fix(context, picker.library), element, opening, "</template>"));
}

static void check(const Element& element, Context& context) {
  const std::optional<LibraryTag> picker = vuetify_tag(&element, {"v-date-picker", "v-time-picker"}, context);
  if (!picker) return;
  check_model(*picker, context);
  check_content(*picker, context);
}

extern constexpr Rule rule{
    .id = "vuetify-picker",
    .severity = Severity::error,
    .summary = "A Vuetify picker gives a Date, and shows its buttons from another slot",
    .explanation =
        "The fix keeps the model of <v-date-picker> a text, and moves the content of a date or time picker into the "
        "slot `actions`.",
    .vue2 = "stores a text such as 2024-01-31",
    .vue3 = "stores a Date",
    .advice = "Bind `model-value`, and store `$vuetify.date.toISO($event)` on `update:model-value`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><v-app><v-time-picker><button>Done</button></v-time-picker></v-app></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><v-app><v-time-picker><template #actions><button>Done</button></template></v-time-picker></v-app></template>)vue"},
    .on_element = check,
};

}  // namespace vtc::rules::vuetify_picker
