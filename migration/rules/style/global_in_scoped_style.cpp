#include "migration/audit/context.h"
#include "migration/audit/rewriting/lines.h"

namespace vtc::rules::global_in_scoped_style {

constexpr std::string_view mark = ":global";

static void check(const Selector& selector, Context& context) {
  const std::size_t at = selector.text.find(mark);
  const Stylesheet& sheet = *selector.sheet;
  if (at == std::string_view::npos || !sheet.is_scoped || sheet.is_module) return;
  const bool is_bare = !selector.text.substr(at + mark.size()).starts_with('(');
  // One that stands alone says the same as Vue 3's own.
  if (!is_bare && (context.is_on_vue3() || (at == 0 && selector.parent == nullptr))) return;
  const Span place = context.span_of(selector.text.substr(at, mark.size()));
  Draft& draft =
      is_bare ? context.report(place, "`:global` without brackets stops the build of a scoped style")
                    .behaviour("before 2.7, leaves a selector that browsers ignore", does_not_compile)
              : context.report(place, "`:global()` now drops the rest of the selector").severity(Severity::warning);
  if (sheet.nests_by_indent() || !sheet.source.substr(selector.body.end).starts_with('}')) return;
  draft.fix("Remove the rule")
      .assuming("the application runs on a Vue before 2.7, where the rule has no effect")
      .remove(with_its_line(context, {selector.span.begin, selector.body.end + 1}));
}

extern constexpr Rule rule{
    .id = "global-in-scoped-style",
    .severity = Severity::error,
    .summary = "A scoped style uses :global as CSS Modules do",
    .explanation =
        "Vue 2.6 passes `:global` on to the browser, which ignores the rule. Later versions reject it without "
        "brackets. With them, they apply what is inside to the whole page, whatever stands around it.",
    .vue2 = "before 2.7, leaves a selector that browsers ignore",
    .vue3 = "styles such elements on the whole page",
    .advice = "Remove the rule, or write `:deep(...)` if it is meant to reach into a child.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p class="card">Due</p></template>
<style scoped>.card :global(.badge) { color: red }</style>)vue",
                R"vue(<!-- src/App.vue -->
<template><p class="card">Due</p></template>
<style scoped></style>)vue"},
    .on_selector = check,
};

}  // namespace vtc::rules::global_in_scoped_style
