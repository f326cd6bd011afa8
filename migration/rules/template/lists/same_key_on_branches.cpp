#include "analysis/source/template/compile_errors.h"
#include "compilers/v3/diagnostics.h"
#include "migration/audit/facts/element_state.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::same_key_on_branches {

// The first branch, if the chain always renders this key, inside a <template v-for> that has none.
static const Element* start_of_unkeyed_row(const Attribute& key) {
  const Element* const row = key.element->parent;
  if (row == nullptr || !row->is_template() || row->loop == nullptr || row->key != nullptr) return nullptr;
  const Element* branch = &key.element->last_branch();
  if (!key.expression->uses(row->loop) || branch->branch->directive != Directive::v_else) return nullptr;
  for (;; branch = branch->previous_branch) {
    if (branch->key == nullptr || branch->key->value != key.value || branch->loop != nullptr) return nullptr;
    if (branch->previous_branch == nullptr) return branch;
  }
}

// Vue 2 patches one branch into another of the same tag and key. No fix can keep that.
static std::string_view assumption_for(const Element& branch) {
  const Element* twin = branch.previous_branch;
  while (twin != nullptr && twin->tag != branch.tag) twin = twin->previous_branch;
  const bool loses_state = twin != nullptr && may_contain_state(*twin) && may_contain_state(branch);
  return loses_state ? "no typed text, focus or component data has to carry over between the branches" : "";
}

static void check(const CompileError& error, Context& context) {
  if (!error.is(v3::errors::repeated_branch_key) || error.attribute == nullptr) return;
  const Attribute& key = *error.attribute;
  Draft& draft = context.report(key.span, "an earlier branch has the same key");
  const std::string_view assumption = assumption_for(*key.element);
  if (key.expression == nullptr) {
    draft.fix("Remove the key").assuming(assumption).remove(key);
    return;
  }
  if (const Element* const first = start_of_unkeyed_row(key)) {
    FixDraft& fix = draft.fix("Key the <template>").vue3_only().together_at(first->span.begin).remove(key);
    move_key_to_row(context, fix.assuming(assumption), *first->key);
    return;
  }
  // A bound key may tell rows apart or reset the element, so it stays and is only spelt differently.
  std::size_t position = 1;
  for (const Element* branch = error.element->previous_branch; branch != nullptr; branch = branch->previous_branch)
    ++position;
  const std::string_view pattern = (Buffer(context.arena()) << "'branch" << position << "-' + {}").view();
  rewrite_value(context, draft.fix("Make the key differ").assuming(assumption), key, pattern,
                as_operand(context, *key.expression));
}

extern constexpr Rule rule{
    .id = "same-key-on-branches",
    .severity = Severity::error,
    .summary = "Two branches of a v-if chain have the same key",
    .explanation = "Vue 3 wants the keys of branches to differ, and gives a branch without a key one of its own.",
    .vue2 = "reuses one element for both branches",
    .vue3 = does_not_compile,
    .advice = "Give each branch its own key, or none.",
    .example = {R"(<p><a v-if="on" key="link">Out</a><a v-else key="link">In</a></p>)",
                R"(<p><a v-if="on" key="link">Out</a><a v-else>In</a></p>)"},
    .on_compile_error = check,
};

}  // namespace vtc::rules::same_key_on_branches
