#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::class_order {

static void check(const Element& element, Context& context) {
  const Attribute* const bound = element.find("class");
  if (bound == nullptr || bound->expression == nullptr || element.static_value("class").empty()) return;
  const Attribute* fixed = bound;
  while (fixed->name != "class") ++fixed;
  Draft& draft = context.report(fixed->span, "these classes now come after the bound ones").once_per_file();
  move_before(context, draft.fix("Put the static classes first"), *fixed, *bound);
}

extern constexpr Rule rule{
    .id = "class-order",
    .severity = Severity::info,
    .summary = "Class names now follow the order of the attributes",
    .explanation =
        "Vue 2 always puts the static classes first. The order shows only in snapshots and in selectors such as "
        "`[class^=\"icon\"]`.",
    .vue2 = "lists the static classes first",
    .vue3 = "lists the bound classes first",
    .advice = "Write `class` before `:class`, or update the snapshots and selectors that rely on the order.",
    .example = {R"(<i :class="word" class="icon"></i>)", R"(<i class="icon" :class="word"></i>)"},
    .on_element = check,
};

}  // namespace vtc::rules::class_order
