#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::i18n_component {

static void rename_prop(const Attribute* prop, std::string_view name, FixDraft& fix) {
  if (prop != nullptr) fix.replace(prop->is_static() ? prop->name_span : prop->argument_span, name);
}

// Vue 2 wrapped the text in a <span> unless `tag` said otherwise.
static void keep_wrapper(const Element& element, FixDraft& fix, const Context& context) {
  const Attribute* const tag = element.find("tag");
  if (tag == nullptr) {
    add_attribute(context, fix, element, R"(tag="span")");
  } else if (!tag->is_static() && tag->value == "false") {
    fix.remove(*tag);
  }
}

// Returns false where the content cannot become slots.
static bool turn_places_into_slots(const Element& element, FixDraft& fix) {
  if (element.find("places") != nullptr) return false;
  for (const Node* node : element.children) {
    const Element* const child = as_element(node);
    const Attribute* const place = child != nullptr ? child->find("place") : nullptr;
    if (place == nullptr) continue;
    if (!place->is_static() || child->branch != nullptr || child->loop != nullptr) return false;
    // The rule on the `slot` attribute takes it from there.
    fix.replace(place->name_span, "slot");
  }
  return true;
}

static void check_translation(const Element& element, Context& context) {
  Draft& draft = context.report(element.tag_span(), "<{}> is now <i18n-t>, and its `path` is `keypath`", {element.tag});
  FixDraft fix(&context.arena(), context.file(), "Use <i18n-t>");
  if (!turn_places_into_slots(element, fix.vue3_only())) return;
  rename_prop(element.find("path"), "keypath", rename(context, fix, element, "i18n-t"));
  keep_wrapper(element, fix, context);
  // Without messages of its own around it, the component looks for a scope that is not there.
  const bool has_own_messages = context.mentions("\n<i18n") || context.mentions("i18n:");
  if (!has_own_messages) add_attribute(context, fix, element, R"(scope="global")");
  draft.fix(fix);
}

static void check(const Element& element, Context& context) {
  if (!element.is_component()) return;
  if (element.tag == "i18n" && element.find("path") != nullptr) return check_translation(element, context);
  if (!element.is_named("i18n-n") || element.find("tag") != nullptr || context.is_on_vue3()) return;
  FixDraft& fix = context.report(element.tag_span(), "<{}> no longer renders a <span>", {element.tag})
                      .severity(Severity::warning)
                      .behaviour("wraps the number in a <span>", "renders the number alone")
                      .fix("Name the tag");
  keep_wrapper(element, fix, context);
}

extern constexpr Rule rule{
    .id = "i18n-component",
    .severity = Severity::error,
    .summary = "<i18n> is now <i18n-t>",
    .explanation =
        "`path` is `keypath`, slots replace `place` and `places`, and there is no `<span>` around the text unless "
        "`tag` "
        "asks for one. That last also holds for `<i18n-n>`.",
    .vue2 = "renders the message around its content",
    .vue3 = "renders an unknown element",
    .advice = "Write `<i18n-t keypath=\"...\" tag=\"span\">`, with a `<template #name>` for each of `places`.",
    .example = {R"(<!-- src/App.vue -->
<template><p><i18n path="terms"><a>terms</a></i18n></p></template>)",
                R"(<!-- src/App.vue -->
<template><p><i18n-t keypath="terms" tag="span" scope="global"><a>terms</a></i18n-t></p></template>)"},
    .on_element = check,
};

}  // namespace vtc::rules::i18n_component
