#include "common/html/style_syntax.h"
#include "common/js/query.h"
#include "migration/audit/facts/bound_keys.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::style_order {

// A shorthand such as `margin` sets all the properties whose names start with it.
static std::string_view family_of(std::string_view property) {
  return property.starts_with('-') ? property : property.substr(0, property.find('-'));
}

static void check(const Element& element, Context& context) {
  const Attribute* const bound = element.find("style");
  const std::string_view written = element.static_value("style");
  if (bound == nullptr || bound->expression == nullptr || written.empty()) return;
  Arena& arena = context.arena();
  NameMap<bool> is_written;  // False for the family of a property that is.
  html::for_each_declaration(written, [&](std::string_view declaration) {
    const std::string_view property = lower_case(arena, trim(declaration.substr(0, declaration.find(':'))));
    is_written.at(arena, family_of(property));
    is_written.at(arena, property) = true;
  });

  std::string_view shared;
  const std::optional<project::Keys> keys = bound_keys(*bound, context);
  bool may_share = !keys;
  for (const std::string_view key : keys.value_or(project::Keys{})) {
    const std::string_view property = contains(key, ':') ? "" : hyphenate(arena, key);
    const bool* const exact = is_written.find(property);
    const bool* const family = is_written.find(family_of(property));
    if (exact != nullptr && *exact && !property.empty()) shared = property;
    may_share = may_share || property.empty() || exact != nullptr || (family != nullptr && *family);
  }
  if (!may_share) return;

  const Attribute* fixed = bound;
  while (fixed->name != "style") ++fixed;
  Draft& draft = shared.empty()
                     ? context
                           .report(fixed->span,
                                   "this style now overrides the :style before it: check whether both set one property")
                           .possible()
                     : context.report(fixed->span, "this style now overrides the bound `{}`", {shared});
  move_before(context, draft.fix("Put the static style first"), *fixed, *bound);
}

extern constexpr Rule rule{
    .id = "style-order",
    .severity = Severity::warning,
    .summary = "A static style now overrides the :style before it",
    .explanation =
        "On Vue 2 the bound style always wins. On Vue 3 the later one wins. Putting the static style first gives the "
        "same result on both.",
    .vue2 = "the bound style wins",
    .vue3 = "the static style wins",
    .advice = "Write `style` before `:style`.",
    .example = {R"(<hr :style="{ width: '50%' }" style="width: 100%">)",
                R"(<hr style="width: 100%" :style="{ width: '50%' }">)"},
    .on_element = check,
};

}  // namespace vtc::rules::style_order
