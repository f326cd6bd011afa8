#include <algorithm>

#include "common/js/query.h"
#include "migration/audit/library/prop_value.h"
#include "migration/audit/library/report.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::element_select {

static const Element* nearest(const Element& element, std::string_view tag) {
  const Element* outer = element.parent;
  while (outer != nullptr && !outer->renders(tag)) outer = outer->parent;
  return outer;
}

// As in a toolbar.
static bool shares_line(const Element& select) {
  const Element* const parent = select.parent;
  if (parent == nullptr || !parent->is_native()) return false;
  return std::any_of(parent->children.begin(), parent->children.end(), [&](const Node* child) {
    const Element* const other = as_element(child);
    return other != nullptr && other != &select && other != select.previous_branch && other != select.next_branch;
  });
}

// The items of an inline form are as wide as their content, and the select's is as wide as its item.
static void check_width(const Element& select, const UsedLibrary& library, Context& context) {
  const Element* const form = nearest(select, "el-form");
  const Attribute* const is_inline = form != nullptr ? form->find("inline") : nullptr;
  const bool shrinks = is_inline != nullptr && constant_of(*is_inline) != "false";
  if ((!shrinks && !shares_line(select)) || select.find("class") != nullptr) return;
  const Attribute* const style = select.find("style");
  if (style != nullptr && (!style->is_static() || contains(style->value, "width"))) return;

  FixDraft& fix = library_fix(context, library).assuming("no style of the project gives the select a width");
  if (style == nullptr) {
    add_attribute(context, fix, select, R"(style="width: 220px")");
  } else {
    fix.insert(style->value_span.begin, "width: 220px; ");
  }
  context
      .report(select.tag_span(), "<{}> has no width of its own in Element Plus, and {}",
              {select.tag, shrinks ? "shrinks in an inline form" : "takes the whole line"})
      .behaviour("is as wide as a text field",
                 shrinks ? "is hardly wider than its arrow" : "is as wide as its container")
      .fix(fix);
}

static const Attribute* empty_option_in(const Element& select) {
  for (const Node* child : select.children) {
    const Element* const option = as_element(child);
    const Attribute* const value = option != nullptr && option->renders("el-option") ? option->find("value") : nullptr;
    if (value != nullptr && (value->has_value ? constant_of(*value) == "" : true)) return value;
  }
  return nullptr;
}

static void check_empty_option(const Element& select, const UsedLibrary& library, Context& context) {
  const Attribute* const value = empty_option_in(select);
  const auto has = [&](std::string_view prop) { return find_prop(select, prop, context.arena()) != nullptr; };
  if (value == nullptr || has("empty-values") || has("multiple")) return;
  Draft& draft = context.report(
      value->span, "Element Plus takes an empty text for no choice, and shows the placeholder for this option");
  // Clearing has to give a value that counts as empty, and it gave the empty text.
  if (has("clearable")) {
    draft.advice("Make the option's label the placeholder too.");
    if (select.static_value("placeholder") == value->element->static_value("label")) draft.severity(Severity::info);
  } else {
    draft.fix(add_attribute(context, library_fix(context, library), select, R"(:empty-values="[null, undefined]")"));
  }
}

// `<el-option v-for="city in cities" :key="city.code" :value="city">`
static void check_object_values(const Element& select, const UsedLibrary& library, Context& context) {
  if (find_prop(select, "value-key", context.arena()) != nullptr) return;
  for (const Node* child : select.children) {
    const Element* const option = as_element(child);
    const Attribute* const value = option != nullptr && option->key != nullptr ? option->find("value") : nullptr;
    const std::string_view item = value != nullptr ? js::name_of(value->value_syntax()) : "";
    if (item.empty() || js::name_of(js::owner_of(option->key->value_syntax())) != item) continue;
    const std::string_view key = js::member_name(option->key->value_syntax());
    if (key.empty() || key == "value") continue;
    FixDraft& fix = library_fix(context, library).assuming("the chosen object has the key of its option");
    context.report(value->span, "Element Plus shows every object without a `value` as chosen")
        .possible()
        .behaviour("marks no option while nothing is chosen", "marks them all")
        .fix(add_attribute(context, fix, select, context.format("value-key=\"{}\"", {key})));
    return;
  }
}

static void check(const Element& element, Context& context) {
  if (!element.is_component() || !element.renders("el-select")) return;
  const std::optional<LibraryTag> tag = audit::library_tag(element, context);
  if (!tag || tag->library.is_switched) return;
  check_width(element, tag->library, context);
  check_empty_option(element, tag->library, context);
  check_object_values(element, tag->library, context);
}

extern constexpr Rule rule{
    .id = "element-select",
    .severity = Severity::warning,
    .summary = "A select of Element Plus has no width, and takes an empty text for no choice",
    .explanation =
        "It fills its container, which in an inline form has no width. An option whose value is the empty text, often "
        "called All, shows the placeholder unless `empty-values` leaves that text out. Options that are objects need a "
        "`value-key`.",
    .vue2 = "shows the option's label",
    .vue3 = "shows the placeholder",
    .advice = "Give the select a width, and list what counts as no choice in `empty-values`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><el-select v-model="city"><el-option label="All" value="" /></el-select></template>
<script>export default { data: () => ({ city: '' }) }</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><el-select v-model="city" :empty-values="[null, undefined]"><el-option label="All" value="" /></el-select></template>
<script>export default { data: () => ({ city: '' }) }</script>)vue"},
    .on_element = check,
};

}  // namespace vtc::rules::element_select
