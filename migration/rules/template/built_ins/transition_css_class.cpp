#include <algorithm>

#include "analysis/project/project.h"
#include "common/js/query.h"
#include "migration/audit/context.h"

namespace vtc::rules::transition_css_class {

using project::TransitionSelector;

// A selector that has a line to itself gets the new one on the next.
static std::string_view gap_after(const TransitionSelector& selector, const Context& context) {
  constexpr std::uint32_t reach = 200;
  const std::string_view text = context.module_at(selector.place.file).source;
  const std::string_view before = text.substr(selector.selector_end - std::min(selector.selector_end, reach),
                                              std::min(selector.selector_end, reach));
  const std::string_view after = text.substr(selector.selector_end, reach);
  const std::string_view rest = trim(after.substr(0, after.find('\n')));
  const bool has_line = before.substr(before.rfind('\n') + 1).find_first_of(",{}<") == std::string_view::npos &&
                        (rest == "," || rest == "{");
  return has_line ? context.arena().concat({"\n", indent_at(text, selector.selector_end)}) : " ";
}

static void report_selector(Span use, const TransitionSelector& selector, bool is_certain, Context& context) {
  Draft& draft = context
                     .report(use, "a transition starts with `.{}-{}-from`, no longer `.{}-{}`{}",
                             {selector.transition, selector.phase, selector.transition, selector.phase,
                              is_certain ? "" : ": check whether one uses this"})
                     .certain_if(is_certain)
                     .caused_by(selector.place.file, selector.place.span);
  if (!selector.renamed.empty()) {
    draft.fix("Select the new class too")
        .replace_in(selector.place.file, {selector.selector_end, selector.selector_end},
                    context.format(",{}{}", {gap_after(selector, context), selector.renamed}));
  }
}

// A transition whose name is computed, or that belongs to the router or a library, is found by its stylesheet alone.
static void check_own_styles(const Template& /*model*/, Context& context) {
  for (const TransitionSelector& selector : context.project().transition_selectors(context.file())) {
    if (selector.has_active_class) report_selector(selector.place.span, selector, false, context);
  }
}

static bool uses_default_class(const Element& transition, std::string_view phase, const Context& context) {
  for (const std::string_view pattern : {"{}-class", "{}Class", "{}-from-class", "{}FromClass"}) {
    if (transition.find(context.format(pattern, {phase})) != nullptr) return false;
  }
  return true;
}

// The file's own, or else the application's.
static List<const TransitionSelector*> selectors_of(std::string_view transition, const Context& context) {
  // Past this many, a project repeats one stylesheet in file after file, and each of those has its own finding.
  constexpr std::size_t most_selectors = 64;
  const List<TransitionSelector> own = context.project().transition_selectors(context.file());
  const auto [first, last] =
      std::equal_range(own.begin(), own.end(), TransitionSelector{transition}, project::by_transition);
  List<const TransitionSelector*> selectors;
  for (const auto* each = first; each != last && selectors.size() < most_selectors; ++each)
    selectors.push_back(context.arena(), each);
  if (selectors.empty()) selectors = context.app().transition_selectors(transition);
  selectors.truncate(std::min(selectors.size(), most_selectors));
  return selectors;
}

static void check_transition(const Element& element, Context& context) {
  if (!element.renders("transition") && !element.renders("transition-group")) return;
  const Attribute* const css = element.find("css");
  if (css != nullptr && js::is_boolean(css->value_syntax(), false)) return;
  const Attribute* const named = element.find("name");
  const std::string_view name = named == nullptr     ? "v"
                                : named->is_static() ? named->value
                                                     : js::string_of(named->value_syntax()).value_or("");

  for (const TransitionSelector* selector : selectors_of(name, context)) {
    if (uses_default_class(element, selector->phase, context))
      report_selector(element.start_tag, *selector, true, context);
  }
}

extern constexpr Rule rule{
    .id = "transition-css-class",
    .severity = Severity::warning,
    .summary = "The first class of a transition ends in -from",
    .explanation =
        "`.fade-enter` is now `.fade-enter-from`, and `.fade-leave` is `.fade-leave-from`. Without its first state an "
        "element appears at once. The fix adds the new selector beside the old one, which suits both versions.",
    .vue2 = "adds the class, so the element starts from these styles",
    .vue3 = "never adds it, so nothing is animated",
    .advice = "Add `-from` to the class, as in `.fade-enter-from`.",
    .example = {R"vue(<!-- App.vue -->
<template><div><transition name="fade"><p v-if="shown">Saved</p></transition></div></template>
<script>export default { data: () => ({ shown: false }) }</script>
<style>.fade-enter { opacity: 0 }</style>)vue",
                R"vue(<!-- App.vue -->
<template><div><transition name="fade"><p v-if="shown">Saved</p></transition></div></template>
<script>export default { data: () => ({ shown: false }) }</script>
<style>.fade-enter, .fade-enter-from { opacity: 0 }</style>)vue"},
    .on_template = check_own_styles,
    .on_element = check_transition,
};

}  // namespace vtc::rules::transition_css_class
