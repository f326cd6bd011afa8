#include <algorithm>

#include "migration/audit/library/class_names.h"
#include "migration/audit/library/vuetify.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::vuetify_card {

static bool has_class_starting(const Element& element, std::initializer_list<std::string_view> starts,
                               const Context& context) {
  const std::string_view list = element.static_value("class");
  for (const Span name : list.empty() ? List<Span>() : classes_in(context.span_of(list), context)) {
    const auto matches = [&](std::string_view start) { return context.text(name).starts_with(start); };
    if (std::any_of(starts.begin(), starts.end(), matches)) return true;
  }
  return false;
}

// It goes last, as other fixes may give the tag a `class`.
static FixDraft& adding_classes(const LibraryTag& tag, std::string_view classes, const Context& context) {
  FixDraft& fix = library_fix(context, tag.library).last().together_at(tag.element->start_tag.end);
  for (const Attribute& attribute : tag.element->attributes) {
    if (attribute.name != "class") continue;
    return fix.replace(attribute.span,
                       context.format("class=\"{}\"", {trim(context.format("{} {}", {attribute.value, classes}))}));
  }
  return add_attribute(context, fix, *tag.element, context.format("class=\"{}\"", {classes}));
}

static void check_spacer(const Element& spacer, Context& context) {
  const std::optional<LibraryTag> title = vuetify_tag(spacer.parent, {"v-card-title"}, context);
  if (!title || title->library.is_switched || has_class_starting(*title->element, {"d-"}, context)) return;
  context.report(spacer.tag_span(), "<{}> no longer lays its content out in a row", {title->element->tag})
      .behaviour("pushes what follows to the end of the row", "puts what follows on a line of its own")
      .advice("Give the title the classes `d-flex flex-wrap align-center`.")
      .fix(adding_classes(*title, "d-flex flex-wrap align-center", context));
}

static bool may_stick_out(const Element& element, const Context& context) {
  return has_class_starting(element, {"mt-n", "mb-n", "my-n", "ma-n"}, context) ||
         (element.is_named("v-btn") && (element.find("absolute") || element.static_value("position") == "absolute"));
}

static void check_overhang(const Element& element, Context& context) {
  const Element* const outer = element.parent->is_named("v-card") ? element.parent : element.parent->parent;
  const std::optional<LibraryTag> card = vuetify_tag(outer, {"v-card"}, context);
  if (!card || card->library.is_switched || has_class_starting(*outer, {"overflow-"}, context)) return;
  context.report(element.tag_span(), "<{}> now cuts off what sticks out of it", {outer->tag})
      .possible()
      .behaviour("shows it beyond the card's edge", "cuts it off at the edge")
      .advice("Give the card the class `overflow-visible`.")
      .fix(adding_classes(*card, "overflow-visible", context).assuming("no image needs the card to round its corners"));
}

static void check(const Element& element, Context& context) {
  if (element.parent == nullptr || !(context.mentions("v-card") || context.mentions("VCard"))) return;
  if (element.is_named("v-spacer")) {
    check_spacer(element, context);
  } else if (may_stick_out(element, context)) {
    check_overhang(element, context);
  }
}

extern constexpr Rule rule{
    .id = "vuetify-card",
    .severity = Severity::warning,
    .summary = "A Vuetify card lays its content out in another way",
    .explanation =
        "Its title is no longer a flex row, so a <v-spacer> there pushes nothing aside. The card also hides its "
        "overflow, which the rule reports for a part with a negative margin and for an absolute button.",
    .vue2 = "has a row for a title, and shows its overflow",
    .vue3 = "has a block for a title, and hides its overflow",
    .advice = "Give the title `d-flex`, or the card `overflow-visible`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><v-app><v-card-title>Users<v-spacer />12</v-card-title></v-app></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><v-app><v-card-title class="d-flex flex-wrap align-center">Users<v-spacer />12</v-card-title></v-app></template>)vue"},
    .on_element = check,
};

}  // namespace vtc::rules::vuetify_card
