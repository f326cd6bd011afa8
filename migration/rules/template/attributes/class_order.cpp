#include <algorithm>

#include "migration/audit/facts/bound_keys.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::class_order {

static bool tests_order(const Context& context) {
  return context.mentions("[class^=") || context.mentions("[class$=") || context.mentions("[class=") ||
         context.mentions(".className");
}

// Icon fonts select `[class^="icon-"]`, and a name that is not in view may be one of theirs.
static bool may_name_icon(const Attribute& bound, const Attribute& fixed, const Context& context) {
  const std::optional<project::Keys> names = bound_keys(bound, context);
  return !names || contains(fixed.value, "icon-") ||
         std::any_of(names->begin(), names->end(), [](std::string_view name) { return contains(name, "icon-"); });
}

static void check(const Template& model, Context& context) {
  const bool is_tested = tests_order(context);
  for (const Element* element : model.elements) {
    const Attribute* const bound = element->find("class");
    if (bound == nullptr || bound->expression == nullptr || element->static_value("class").empty()) continue;
    const Attribute* fixed = bound;
    while (fixed->name != "class") ++fixed;
    Draft& draft = context.report(fixed->span, "these classes now come after the bound ones").once_per_file();
    if (is_tested || may_name_icon(*bound, *fixed, context))
      move_before(context, draft.fix("Put the static classes first"), *fixed, *bound);
  }
}

extern constexpr Rule rule{
    .id = "class-order",
    .severity = Severity::info,
    .summary = "Class names now follow the order of the attributes",
    .explanation =
        "Vue 2 always puts the static classes first. The order shows only in snapshots and in selectors such as "
        "`[class^=\"icon\"]`. There is a fix only where such a selector may apply.",
    .vue2 = "lists the static classes first",
    .vue3 = "lists the bound classes first",
    .advice = "Write `class` before `:class`, or update the snapshots and selectors that rely on the order.",
    .example = {R"(<i :class="word" class="icon"></i>)", R"(<i class="icon" :class="word"></i>)"},
    .on_template = check,
};

}  // namespace vtc::rules::class_order
