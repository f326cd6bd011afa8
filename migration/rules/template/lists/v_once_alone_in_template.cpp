#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::v_once_alone_in_template {

static bool is_under_v_once(const Element& element) {
  for (const Element* above = element.parent; above != nullptr; above = above->parent) {
    if (above->find(Directive::once) != nullptr) return true;
  }
  return false;
}

// Whether Vue 3 hands the key of the <template> down to its only child.
static bool passes_key_to(const Element& wrapper, const Element& child) {
  if (!wrapper.is_template() || wrapper.v_slot != nullptr || child.branch != nullptr) return false;
  return wrapper.loop != nullptr ? wrapper.key != nullptr && child.loop == nullptr : wrapper.branch != nullptr;
}

static void check(const Attribute& once, Context& context) {
  const Element& element = *once.element;
  if (once.directive != Directive::once || element.parent == nullptr) return;
  // A comment beside it is no help, as a production build drops comments.
  if (!passes_key_to(*element.parent, element) || !is_only_content(element) || is_under_v_once(element)) return;

  Draft& draft = context.report(once.span, "v-once on the only child of this <template> crashes Vue 3's compiler")
                     .explains_errors_in(once.span);
  bool is_repeated = false;
  for (const Element* each = &element; each != nullptr; each = each->parent) is_repeated |= each->loop != nullptr;
  if (is_repeated || element.is_template() || element.is_slot_outlet()) {
    draft.fix("Remove v-once").assuming("the content may follow changes to its data").remove(once);
    return;
  }
  draft.fix("Freeze it with v-memo")
      .vue3_only()
      .assuming("the content may be rendered afresh each time that its branch returns")
      .replace(once.span, R"(v-memo="[]")");
}

extern constexpr Rule rule{
    .id = "v-once-alone-in-template",
    .severity = Severity::error,
    .summary = "v-once on the only child of a <template v-if> or a keyed <template v-for>",
    .explanation =
        "Vue 3 gives the key of such a <template> to its only child, and its compiler throws a TypeError if that child "
        "is cached by `v-once`. The error names no line. `v-memo=\"[]\"` freezes the element too, and compiles.",
    .vue2 = "renders the element once",
    .vue3 = does_not_compile,
    .advice = "Write `v-memo=\"[]\"` in place of `v-once`, or put an element around the child.",
    .example = {R"(<p><template v-if="on"><b v-once>{{ word }}</b></template></p>)",
                R"(<p><template v-if="on"><b v-memo="[]">{{ word }}</b></template></p>)"},
    .on_attribute = check,
};

}  // namespace vtc::rules::v_once_alone_in_template
