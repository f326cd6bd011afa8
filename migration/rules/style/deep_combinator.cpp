#include <span>

#include "migration/audit/context.h"
#include "migration/audit/facts/selector_parts.h"

namespace vtc::rules::deep_combinator {

// A rule, and those that follow it in its stylesheet.
using Rules = std::span<const Selector* const>;

// The first one, as a view into `text`; empty if there is none. `::v-deep(...)` is the new form under the old name.
static std::string_view find_combinator(std::string_view text) {
  std::string_view first;
  for (const std::string_view mark : {"::v-deep", "/deep/", ">>>"}) {
    const std::size_t at = text.find(mark);
    if (at == std::string_view::npos || text.substr(at + mark.size()).starts_with('(')) continue;
    const std::string_view before = text.substr(0, at);
    const bool is_in_brackets = contains(before, '[') && !contains(before.substr(before.rfind('[')), ']');
    if (!is_in_brackets && (first.empty() || text.data() + at < first.data())) first = text.substr(at, mark.size());
  }
  return first;
}

// Less rejects an empty `:deep()`, so there it goes around each nested rule. Returns false if that cannot be.
static bool wrap_nested_rules(Rules rules, FixDraft& fix, const Context& context) {
  const Selector& outer = *rules.front();
  std::uint32_t end = outer.body.begin;
  for (const Selector* inner : rules.subspan(1)) {
    if (!outer.body.contains(inner->span)) break;
    if (inner->parent != &outer) continue;
    // A mixin's rules would stay in the scope.
    if (contains(context.text({end, inner->span.begin}), ';') || contains(inner->text, '&')) return false;
    if (is_continued_by_suffix(*inner) || !find_combinator(inner->text).empty()) return false;
    for (const std::string_view text : alternatives_of(*inner, context.arena()))
      fix.replace(context.span_of(text), context.format(":deep({})", {text}));
    end = inner->body.end;
  }
  return !contains(context.text({end, outer.body.end}), ';');
}

static void check_alternative(std::string_view text, Rules rules, Context& context) {
  const std::string_view mark = find_combinator(text);
  if (mark.empty()) return;
  const Selector& selector = *rules.front();
  const Span whole = context.span_of(text);
  const Span place = context.span_of(mark);
  Draft& draft = context.report(place, "`{}` is deprecated", {mark}).once_per_file();
  const std::string_view before = context.text({whole.begin, place.begin});
  const std::string_view after = context.text({place.end, whole.end});
  const std::string_view rest = trim_start(after);
  // `::v-deep.wide` is the scoped element itself, which `:deep` cannot say. Only the first combinator ever counted.
  const bool is_joined =
      mark == "::v-deep" && !after.empty() && rest.size() == after.size() && !contains(">+~", rest[0]);
  if (is_joined || !find_combinator(rest).empty() || contains(rest, '&')) return;
  const std::string_view body = selector.body.in(context.source());
  if (rest.empty() && trim_start(body).starts_with('&') && !trim_start(body).starts_with("& ")) return;

  // A preprocessor adds no suffix to what is in the brackets of a pseudo-class.
  const bool stays_outside = !rest.empty() && is_continued_by_suffix(selector);
  FixDraft fix(&context.arena(), context.file(), "Use `:deep()`");
  if (selector.sheet->lang != "less" || (!rest.empty() && !stays_outside)) {
    const std::string_view gap = before.empty() || is_html_space(before.back()) ? "" : " ";
    fix.replace({place.begin, whole.end}, context.format(stays_outside ? "{}:deep() {}" : "{}:deep({})", {gap, rest}));
  } else if (stays_outside || text != selector.text || !wrap_nested_rules(rules, fix, context)) {
    return;
  } else {
    fix.replace(make_span(whole.begin + trim_end(before).size(), whole.end), before.empty() ? "&" : "");
  }
  draft.fix(fix);
}

static void check(const Stylesheet& sheet, Context& context) {
  // A file's rules are scoped by the block that imports it. Code for Vue 3 has its compiler's warning.
  if ((sheet.block != nullptr && !sheet.is_scoped) || context.is_on_vue3()) return;
  if (!contains(context.text(sheet.span), "deep") && !contains(context.text(sheet.span), ">>>")) return;
  const List<const Selector*> selectors = context.selectors(sheet);
  for (Rules rules(selectors.begin(), selectors.size()); !rules.empty(); rules = rules.subspan(1)) {
    for (const std::string_view text : alternatives_of(*rules.front(), context.arena()))
      check_alternative(text, rules, context);
  }
}

extern constexpr Rule rule{
    .id = "deep-combinator",
    .severity = Severity::warning,
    .summary = "`::v-deep`, `/deep/` and `>>>` give way to `:deep()`",
    .explanation =
        "Vue 3.5 still compiles them, with a warning for each. Dart Sass, which a new toolchain brings, rejects "
        "`/deep/` and drops a rule with `>>>`. Vue 2.7 also knows `:deep()`.",
    .vue2 = "compiles it",
    .vue3 = "warns on every build",
    .advice = "Write `.outer :deep(.inner)`. For `::v-deep.wide`, which is the scoped element itself, write `.wide`.",
    .example = {R"(<!-- src/App.vue -->
<template><div class="card" /></template>
<style scoped>.card ::v-deep .title { color: red }</style>)",
                R"(<!-- src/App.vue -->
<template><div class="card" /></template>
<style scoped>.card :deep(.title) { color: red }</style>)"},
    .on_stylesheet = check,
};

}  // namespace vtc::rules::deep_combinator
