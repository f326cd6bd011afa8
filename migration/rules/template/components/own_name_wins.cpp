#include <algorithm>

#include "analysis/project/asset_key.h"
#include "analysis/project/asset_lookup.h"
#include "common/js/query.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::own_name_wins {

// That of the imported variable where it will do, as a person would register it.
static std::string_view new_name(const js::Property& entry, const Context& context) {
  const project::Component& own = context.own_summary();
  const std::string_view own_key = project::asset_key(own.name, context.arena());
  const auto is_free = [&](std::string_view name) {
    if (name.empty() || !is_upper(name.front()) || name == own_key) return false;
    const std::string_view kebab = hyphenate(context.arena(), name);
    return context.find_tag(name).registration == nullptr && context.find_tag(kebab).registration == nullptr;
  };
  for (const std::string_view name : {js::name_of(entry.value), context.format("Inner{}", {own_key})}) {
    if (is_free(name)) return name;
  }
  return {};
}

// The name may also be in a string that goes to `<component :is>`.
static bool picks_components_by_name(const Context& context) {
  const List<const Element*>& elements = context.model().elements;
  constexpr std::size_t most_elements = 2000;
  return elements.size() > most_elements || std::any_of(elements.begin(), elements.end(), [](const Element* each) {
           return each->is != nullptr && !each->is->is_static();
         });
}

static void add_fix(Draft& draft, const Element& element, std::string_view registered, const Context& context) {
  const Definition* const definition = context.script().own_definition();
  const js::Node* const table =
      definition != nullptr ? js::property_value(definition->options.node, "components") : nullptr;
  const js::Property* const entry = js::find_property(table, registered);
  const std::string_view name =
      entry != nullptr && context.script().scopes().holds(entry) ? new_name(*entry, context) : "";
  if (name.empty()) return;

  FixDraft& fix = draft.fix("Register the other component under a name of its own").together_at(entry->span.begin);
  if (picks_components_by_name(context)) fix.assuming(context.format("no `:is` gives the name `{}`", {registered}));
  if (name == js::name_of(entry->value)) {
    fix.replace(entry->span, name);
  } else {
    fix.replace(entry->key->span, entry->shorthand ? context.format("{}: {}", {name, registered}) : name);
  }
  if (element.is != nullptr) {
    fix.replace(element.is->value_span, name);
  } else {
    rename(context, fix, element, name);
  }
}

static void check(const Element& element, Context& context) {
  const std::string_view own_name = context.own_summary().name;
  const std::string_view tag = element.rendered_tag();
  if (own_name.empty() || !element.is_component() || tag.empty()) return;
  const project::Spellings spellings = project::spellings_of(tag, context.arena());
  if (std::find(spellings.begin(), spellings.end(), own_name) == spellings.end()) return;
  const project::Resolution found = context.find_tag(tag);
  if (!found.is_local || found.registration == nullptr) return;
  add_fix(
      context.report(element.tag_span(), "<{}> now renders this component itself, whose name is `{}`", {tag, own_name}),
      element, found.registration->name, context);
}

extern constexpr Rule rule{
    .id = "own-name-wins",
    .severity = Severity::error,
    .summary = "A component's own name hides a component that it registers",
    .explanation =
        "Vue 2 first looks for the tag as it is written, so `'date-picker'` in `components` wins over the `name` "
        "`DatePicker`. Vue 3 first compares every spelling of the tag with `name`. A wrapper that is named like what "
        "it wraps then renders itself until the stack overflows.",
    .vue2 = "renders the registered component",
    .vue3 = "renders the component itself, without end",
    .advice = "Register the other component under a name that is no spelling of this one's `name`.",
    .example = {R"vue(<!-- App.vue -->
<template><p><star-rating /></p></template>
<script>
import Stars from './Stars.vue'
export default { name: 'StarRating', components: { 'star-rating': Stars } }
</script>
<!-- Stars.vue -->
<template><b>***</b></template>)vue",
                R"vue(<!-- App.vue -->
<template><p><Stars /></p></template>
<script>
import Stars from './Stars.vue'
export default { name: 'StarRating', components: { Stars } }
</script>
<!-- Stars.vue -->
<template><b>***</b></template>)vue"},
    .on_element = check,
};

}  // namespace vtc::rules::own_name_wins
