#include <algorithm>

#include "common/js/query.h"
#include "migration/audit/library/prop_value.h"
#include "migration/audit/library/vuetify.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::vuetify_tabs {

// The string that the value starts with, in `'#tab-' + id` or a template literal; null if there is none.
static const js::Node* leading_string(const js::Node* value) {
  while (js::is(value, js::Kind::binary) && js::as<js::Binary>(value)->op == js::Token::plus)
    value = js::as<js::Binary>(value)->left;
  return js::is(value, js::Kind::string) || js::is(value, js::Kind::template_literal) ? value : nullptr;
}

static void check_href(const LibraryTag& tab, Context& context) {
  const Attribute* const href = tab.element->find("href");
  if (href == nullptr || tab.element->find("value") != nullptr) return;
  const js::Node* const start = leading_string(href->value_syntax());
  if (!href->is_static() && start == nullptr) {
    Draft& draft = context.report(href->span, "check that `href` is a link, as it no longer names the tab");
    doubt(draft, tab.library).advice("Give the tab the `value` of its window item.");
    return;
  }
  const std::uint32_t hash = href->is_static() ? href->value_span.begin : start->span.begin + 1;
  if (context.source()[hash] != '#') return;
  FixDraft& fix = library_fix(context, tab.library);
  if (href->value == "#") return;
  fix.replace(href->is_static() ? href->name_span : href->argument_span, "value").remove(Span{hash, hash + 1});
  context.report(href->span, "`href` no longer names the tab in Vuetify 3").fix(fix);
}

static void check_slider(const LibraryTag& slider, Context& context) {
  const Element& element = *slider.element;
  Draft& draft = context.report(element.start_tag, "<{}> is gone from Vuetify 3", {element.tag})
                     .advice("Remove it, and give <v-tabs> a `slider-color`.");
  const Attribute* const color = element.find("color");
  if (element.attributes.size() > (color != nullptr ? 1U : 0U) || !vuetify_tag(element.parent, {"v-tabs"}, context))
    return;
  FixDraft& fix = library_fix(context, slider.library).remove(with_its_line(context, element.span));
  if (color != nullptr && find_prop(*element.parent, "slider-color", context.arena()) == nullptr)
    add_attribute(context, fix, *element.parent, PropValue::of(*color, context).as_attribute("slider-color", context));
  draft.fix(fix);
}

// Those that stand between the tabs move behind the last one first, and a later pass wraps them.
static void gather(const List<const Element*>& pages, const Element& tabs, FixDraft& fix, const Context& context) {
  const Node* last = nullptr;
  bool are_together = true;
  for (const Node* child : tabs.children) last = is_content(child) ? child : last;
  for (std::size_t index = 1; index < pages.size(); ++index)
    are_together &= next_content(*pages[index - 1]) == pages[index];
  if (are_together) {
    const std::string_view opening = context.format("<template {}>", {slot_directive("window", context)});
    wrap(context, fix, *pages.front(), *pages.back(), opening, "</template>");
    return;
  }
  Buffer moved(context.arena());
  for (const Element* page : pages) {
    const Span lines = with_its_line(context, page->span);
    moved << context.text(lines);
    if (page != last) fix.remove(lines);
  }
  const bool ends_with_page = last == pages.back();
  fix.replace(ends_with_page ? with_its_line(context, last->span) : Span{last->span.end, last->span.end}, moved.view());
}

// The slot has a window of its own, which follows the tabs.
static bool can_become_slot(const Element& window) {
  return std::all_of(window.attributes.begin(), window.attributes.end(), [](const Attribute& attribute) {
    return attribute.directive == Directive::model || attribute.sets("value") || attribute.sets("model-value");
  });
}

static bool is_page(const Element* element, const Context& context) {
  return vuetify_tag(element, {"v-tab-item", "v-tabs-window-item"}, context).has_value();
}

static void check_content(const LibraryTag& tabs, Context& context) {
  constexpr std::string_view message = "<{}> no longer moves its <{}> out of the row of tabs";
  List<const Element*> pages;
  for (const Node* child : tabs.element->children) {
    const Element* const element = as_element(child);
    if (is_page(element, context)) pages.push_back(context.arena(), element);
    if (element != nullptr && element->is_template() && element->v_slot == nullptr) {
      for (const Node* inner : element->children) {
        if (is_page(as_element(inner), context))
          context.report(as_element(inner)->tag_span(), message, {tabs.element->tag, as_element(inner)->tag});
      }
    }
    if (!vuetify_tag(element, {"v-tabs-items", "v-tabs-window"}, context)) continue;
    Draft& draft = context.report(element->tag_span(), message, {tabs.element->tag, element->tag});
    if (!can_become_slot(*element)) continue;
    FixDraft& fix = library_fix(context, tabs.library).last();
    for (const Attribute& attribute : element->attributes)
      fix.assuming("the window has the model of the tabs").remove(attribute);
    rename(context, fix, *element, "template");
    draft.fix(fix.insert(element->attributes_end(), context.format(" {}", {slot_directive("window", context)})));
  }
  if (pages.empty()) return;
  Draft& draft = context.report(pages.front()->tag_span(), message, {tabs.element->tag, pages.front()->tag});
  const auto is_chained = [&](const Element* page) {
    return (page->previous_branch != nullptr && !is_page(page->previous_branch, context)) ||
           (page->next_branch != nullptr && !is_page(page->next_branch, context));
  };
  if (std::any_of(pages.begin(), pages.end(), is_chained)) return;
  FixDraft& fix = library_fix(context, tabs.library).last();
  gather(pages, *tabs.element, fix, context);
  draft.fix(fix);
}

static void check(const Element& element, Context& context) {
  const std::optional<LibraryTag> tag = vuetify_tag(&element, {"v-tabs", "v-tab", "v-tabs-slider"}, context);
  if (!tag) return;
  if (tag->name == "v-tabs") check_content(*tag, context);
  if (tag->name == "v-tab") check_href(*tag, context);
  if (tag->name == "v-tabs-slider") check_slider(*tag, context);
}

extern constexpr Rule rule{
    .id = "vuetify-tabs",
    .severity = Severity::error,
    .summary = "Vuetify's tabs find their pages in another way",
    .explanation =
        "A tab is named by its `value`, not by an `href` that starts with `#`. Pages that stand among the tabs go "
        "into the slot `window`.",
    .vue2 = "shows the tab's page",
    .vue3 = "shows another page, or all of them among the tabs",
    .advice = "Move the pages into the slot `window` of <v-tabs>, or into a <v-tabs-window> after it.",
    .example = {R"vue(<!-- src/App.vue -->
<template><v-app><v-tabs v-model="tab"><v-tab href="#tea">Tea</v-tab></v-tabs></v-app></template>
<script>export default { data: () => ({ tab: 'tea' }) }</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><v-app><v-tabs v-model="tab"><v-tab value="tea">Tea</v-tab></v-tabs></v-app></template>
<script>export default { data: () => ({ tab: 'tea' }) }</script>)vue"},
    .on_element = check,
};

}  // namespace vtc::rules::vuetify_tabs
