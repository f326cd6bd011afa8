#include "migration/audit/library/vuetify.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::vuetify_icon {

static void check_element(const Element& element, Context& context) {
  const std::optional<LibraryTag> icon = vuetify_tag(&element, {"v-icon"}, context);
  if (!icon) return;
  const Attribute* const text = element.find(Directive::text);
  const Attribute* const name = text != nullptr ? text : element.find(Directive::html);
  if (name == nullptr) return;
  context.report(name->span, "<{}> no longer takes its icon from `{}`", {element.tag, name->name})
      .fix(rename_attribute(context, library_fix(context, icon->library), *name, ":icon"));
}

// `$vuetify.icons.close` was the long form of `$close`.
static void check_alias(Span span, Context& context) {
  constexpr std::string_view prefix = "$vuetify.icons.";
  const std::string_view name = trim(context.text(span));
  const std::optional<UsedLibrary> library = name.starts_with(prefix) ? used_library("vuetify", context) : std::nullopt;
  if (!library) return;
  const std::string_view alias = name.substr(name.rfind('.') + 1);
  const Span place = context.span_of(name);
  context.report(place, "the icon `{}` is `${}` in Vuetify 3", {name, alias})
      .fix(library_fix(context, *library).replace(place, context.format("${}", {alias})));
}

static void check_attribute(const Attribute& attribute, Context& context) {
  if (attribute.is_static() && attribute.value.starts_with('$')) check_alias(attribute.value_span, context);
}

static void check_text(const Text& text, Context& context) {
  if (text.parent != nullptr && text.parent->is_component() && text.interpolations.empty() &&
      text.parent->is_named("v-icon"))
    check_alias(text.span, context);
}

extern constexpr Rule rule{
    .id = "vuetify-icon",
    .severity = Severity::error,
    .summary = "A Vuetify icon is named in a way that no longer works",
    .explanation = "<v-icon> read its name from `v-text` and `v-html`, and took `$vuetify.icons.name` for `$name`.",
    .vue2 = "shows the icon",
    .vue3 = "shows its name, or nothing",
    .advice = "Give the name in the prop `icon`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><v-app><v-icon v-text="'mdi-home'" /></v-app></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><v-app><v-icon :icon="'mdi-home'" /></v-app></template>)vue"},
    .on_element = check_element,
    .on_attribute = check_attribute,
    .on_text = check_text,
};

}  // namespace vtc::rules::vuetify_icon
