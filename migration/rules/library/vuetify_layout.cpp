#include <algorithm>

#include "migration/audit/library/tag_edits.h"
#include "migration/audit/library/vuetify.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::vuetify_layout {

// Vuetify 2 only warned of such a part without its group.
struct GroupPart {
  std::string_view tag;
  std::string_view group;
};

constexpr GroupPart group_parts[] = {{"v-expansion-panel", "v-expansion-panels"}, {"v-item", "v-item-group"}};

static bool is_below(const Element& element, std::string_view tag) {
  constexpr int farthest = 16;
  const Element* outer = element.parent;
  for (int depth = 0; outer != nullptr && depth < farthest; ++depth, outer = outer->parent) {
    if (outer->is_named(tag)) return true;
  }
  return outer != nullptr;
}

static bool is_box(const Element* element, const Context& context) {
  return vuetify_tag(element, {"v-card", "v-sheet", "v-col", "v-card-text"}, context).has_value();
}

static void check_layout_part(const Element& element, Context& context) {
  if (!vuetify_tag(&element, {"v-navigation-drawer", "v-system-bar", "v-bottom-navigation"}, context)) return;
  if (!is_box(element.parent, context) || is_below(element, "v-layout")) return;
  context
      .report(element.tag_span(), "<{}> now leaves <{}> for the edge of the page", {element.tag, element.parent->tag})
      .severity(Severity::warning)
      .possible()
      .behaviour("keeps it in the box, unless it has `app` or `fixed`", "puts it at the edge of the page")
      .advice("If it belongs in the box, put a <v-layout> around the box's content.");
}

// `order` is what `app` and `fixed` become.
static bool needs_app_bar(const Attribute& attribute) {
  const std::string_view name = attribute.target();
  return attribute.directive == Directive::model || attribute.spreads(Directive::bind) || name == "app" ||
         name == "fixed" || name == "order" || name.ends_with("value") || contains(name, "croll");
}

static void check_bar(const Element& element, Context& context) {
  const std::optional<LibraryTag> bar = vuetify_tag(&element, {"v-app-bar"}, context);
  if (!bar || bar->library.is_switched ||
      std::any_of(element.attributes.begin(), element.attributes.end(), needs_app_bar))
    return;
  FixDraft& fix = library_fix(context, bar->library).assuming("no caller gives it `app`");
  context.report(element.tag_span(), "<{}> now goes to the top of the page, even without `app`", {element.tag})
      .severity(Severity::warning)
      .behaviour("keeps it where it stands", "fixes it to the top of the page")
      .advice("Use <v-toolbar>.")
      .fix(rename(context, fix, element, spelled_like(element, "v-toolbar", context.arena())));
}

static void check(const Element& element, Context& context) {
  if (!element.is_component()) return;
  check_bar(element, context);
  if (element.parent == nullptr) return;
  check_layout_part(element, context);
  for (const auto& [tag, group] : group_parts) {
    // A component's own root may get its group from the caller.
    if (!element.is_named(tag) || is_below(element, group) || element.parent->parent == nullptr ||
        !vuetify_tag(&element, {tag}, context))
      continue;
    context.report(element.tag_span(), "<{}> now needs a <{}> around it", {element.tag, group}).possible();
  }
}

extern constexpr Rule rule{
    .id = "vuetify-layout",
    .severity = Severity::error,
    .summary = "A Vuetify component needs another around it",
    .explanation =
        "A part without its group now throws. A bar, a drawer, a system bar or a bottom navigation takes its place in "
        "the "
        "nearest layout, which is the page's unless there is a <v-layout>.",
    .vue2 = "renders it where it stands",
    .vue3 = "throws",
    .advice = "Put the group around it, unless the component's callers do.",
    .example = {R"vue(<!-- src/App.vue -->
<template><v-app><div><p><v-item v-slot="{}"><b>Tea</b></v-item></p></div></v-app></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><v-app><v-item-group><v-item v-slot="{}"><b>Tea</b></v-item></v-item-group></v-app></template>)vue"},
    .on_element = check,
};

}  // namespace vtc::rules::vuetify_layout
