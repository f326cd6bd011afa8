#include "migration/audit/library/prop_value.h"
#include "migration/audit/library/vuetify.h"

namespace vtc::rules::vuetify_menu_position {

// A text such as `position-x="20"` stood for a number.
static std::string_view coordinate(const Attribute& given, const Context& context) {
  const PropValue value = PropValue::of(given, context);
  return value.is_code() ? value.text : context.format("Number({})", {value.as_code(context)});
}

static void check(const Element& element, Context& context) {
  const std::optional<LibraryTag> tag = vuetify_tag(&element, {"v-menu", "v-tooltip"}, context);
  if (!tag) return;
  const Attribute* const left = find_prop(element, "position-x", context.arena());
  const Attribute* const top = find_prop(element, "position-y", context.arena());
  const Attribute* const absolute = find_prop(element, "absolute", context.arena());
  const Attribute* const first = left != nullptr ? left : top != nullptr ? top : absolute;
  if (first == nullptr) return;

  Draft& draft =
      context.report(first->span, "<{}> takes the point that it opens at in `target` in Vuetify 3", {element.tag});
  for (const Attribute* other : {top, absolute}) {
    if (other != nullptr && other != first) draft.related(context.file(), other->span);
  }
  const auto is_plain = [](const Attribute* given) {
    return given != nullptr && (given->is_static() || given->value_syntax() != nullptr);
  };
  FixDraft& fix = library_fix(context, tag->library);
  if (first == absolute && absolute->is_static()) {
    draft.fix(fix.replace(absolute->span, R"(target="cursor")"));
  } else if (is_plain(left) && is_plain(top)) {
    const std::string_view point = context.format("[{}, {}]", {coordinate(*left, context), coordinate(*top, context)});
    fix.replace(left->span, PropValue::of_code(point).as_attribute("target", context)).remove(*top);
    draft.fix(absolute != nullptr ? fix.remove(*absolute) : fix);
  }
}

extern constexpr Rule rule{
    .id = "vuetify-menu-position",
    .severity = Severity::error,
    .summary = "A Vuetify menu or tooltip takes its point in one prop",
    .explanation = "`target` replaces `position-x`, `position-y` and `absolute`, which context menus use.",
    .vue2 = "opens at the point",
    .vue3 = "opens at its activator, or in a corner",
    .advice = "Give the point as `:target=\"[x, y]\"`, or use `target=\"cursor\"`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><v-app><v-menu ref="menu" :position-x="20" :position-y="30" absolute>Copy</v-menu></v-app></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><v-app><v-menu ref="menu" :target="[20, 30]">Copy</v-menu></v-app></template>)vue"},
    .on_element = check,
};

}  // namespace vtc::rules::vuetify_menu_position
