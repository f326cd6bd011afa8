#include <algorithm>

#include "migration/audit/rewriting/code.h"

namespace vtc::rules::v_bind_array {

static void check(const Attribute& binding, Context& context) {
  if (!binding.spreads(Directive::bind) || !js::is(binding.value_syntax(), js::Kind::array)) return;
  const auto& array = *js::as<js::Collection>(binding.value_syntax());
  FixDraft& fix = context.report(binding.span, "v-bind needs one object, not an array").fix("Merge the objects");
  const auto is_plain = [](const js::Node* item) {
    return item != nullptr && !item->parenthesized && item->kind != js::Kind::spread;
  };
  if (array.items.empty() || binding.quote == '\0' || !std::all_of(array.items.begin(), array.items.end(), is_plain)) {
    surround_code(fix, binding, "Object.assign({}, ...", ")");
    return;
  }
  fix.replace({array.span.begin, array.span.begin + 1}, "{ ");
  for (const js::Node* item : array.items) fix.insert(item->span.begin, "...");
  fix.replace({array.span.end - 1, array.span.end}, " }");
}

extern constexpr Rule rule{
    .id = "v-bind-array",
    .severity = Severity::error,
    .summary = "v-bind no longer takes an array of objects",
    .explanation = "Vue 2 merges the objects. Vue 3 takes the array's indices for attribute names.",
    .vue2 = "merges the objects",
    .vue3 = "sets attributes named 0, 1 and so on, which throws on an element",
    .advice = "Merge the objects, as in `v-bind=\"{ ...first, ...second }\"`.",
    .example = {R"(<a v-bind="[{ href: '/' }, { rel: 'home' }]">Home</a>)",
                R"(<a v-bind="{ ...{ href: '/' }, ...{ rel: 'home' } }">Home</a>)"},
    .on_attribute = check,
};

}  // namespace vtc::rules::v_bind_array
