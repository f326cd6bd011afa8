#include <algorithm>

#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::v_once_in_v_for {

static bool reads_outer_loop(const Element& element, const Template& model) {
  const auto* each =
      std::partition_point(model.expressions.begin(), model.expressions.end(),
                           [&](const Expression* expression) { return expression->span.begin < element.span.begin; });
  for (; each != model.expressions.end() && (*each)->span.begin < element.span.end; ++each) {
    for (const Reference& reference : (*each)->references) {
      const Attribute* const binder = reference.binder;
      if (binder != nullptr && binder->directive == Directive::v_for && binder->span.begin < element.span.begin)
        return true;
    }
  }
  return false;
}

static bool is_whole_row(const Element& element) {
  const Element& row = *element.parent;
  const auto is_fixed = [&](const Attribute& each) {
    return each.is_static() || &each == row.loop || &each == row.key;
  };
  for (const Element* outer = row.parent; outer != nullptr; outer = outer->parent) {
    if (outer->loop != nullptr) return false;
  }
  return row.loop != nullptr && row.key != nullptr && is_only_content(element) &&
         std::all_of(row.attributes.begin(), row.attributes.end(), is_fixed);
}

static void check(const Attribute& once, Context& context) {
  if (once.directive != Directive::once || !reads_outer_loop(*once.element, context.model())) return;
  Draft& draft =
      context.report(once.span, "v-once makes every row show the content of the first").explains_errors_in(once.span);
  if (is_whole_row(*once.element)) {
    const Element& row = *once.element->parent;
    FixDraft& fix = draft.fix("Freeze the row with v-memo").vue3_only().remove(once);
    // Vue 3 keeps a row by its position.
    if (!js::is(row.loop->value_syntax(), js::Kind::number))
      fix.assuming("a row may show its present data once it has moved");
    add_attribute(context, fix, row, R"(v-memo="[]")");
  } else {
    draft.fix("Remove v-once").assuming("the content may follow changes to its data").remove(once);
  }
}

extern constexpr Rule rule{
    .id = "v-once-in-v-for",
    .severity = Severity::error,
    .summary = "v-once inside a v-for repeats the first row",
    .explanation =
        "Vue 3 keeps one cache entry for the element, whichever row renders it. `v-memo=\"[]\"` on the row itself "
        "freezes each row by itself.",
    .vue2 = "renders each row's own content, once",
    .vue3 = "renders the first row's content in every row",
    .advice = "Put `v-memo=\"[]\"` on the element that has `v-for`, or remove `v-once`.",
    .example = {R"(<ol><li v-for="n in 3" :key="n"><i v-once>{{ n }}</i></li></ol>)",
                R"(<ol><li v-for="n in 3" :key="n" v-memo="[]"><i>{{ n }}</i></li></ol>)"},
    .on_attribute = check,
};

}  // namespace vtc::rules::v_once_in_v_for
