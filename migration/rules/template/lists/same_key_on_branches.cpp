#include "analysis/source/template/compile_errors.h"
#include "common/js/query.h"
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
static std::string_view assumption_for(const Element* twin, const Element& element) {
  const bool loses_state = twin != nullptr && may_contain_state(*twin) && may_contain_state(element);
  return loses_state ? "no typed text, focus or component data has to carry over between the branches" : "";
}

// A <template> with one element in it is that element to Vue 3.
static const Element* rendered_by(const Element& branch) {
  if (branch.loop != nullptr) return nullptr;
  if (!branch.is_template()) return &branch;
  const auto* const first = std::find_if(branch.children.begin(), branch.children.end(), is_content);
  const Element* const only = first != branch.children.end() && is_only_content(**first) ? as_element(*first) : nullptr;
  return only != nullptr && only->branch == nullptr && only->loop == nullptr ? only : nullptr;
}

static void add_fix(Draft& draft, const Element& branch, const Attribute& key, std::string_view assumption,
                    Context& context) {
  if (key.expression == nullptr) {
    draft.fix("Remove the key").assuming(assumption).remove(key);
    return;
  }
  if (const Element* const first = key.element == &branch ? start_of_unkeyed_row(key) : nullptr) {
    FixDraft& fix = draft.fix("Key the <template>").vue3_only().together_at(first->span.begin).remove(key);
    move_key_to_row(context, fix.assuming(assumption), *first->key);
    return;
  }
  // A bound key may tell rows apart or reset the element, so it stays and is only spelt differently.
  std::size_t position = 1;
  for (const Element* each = branch.previous_branch; each != nullptr; each = each->previous_branch) ++position;
  const std::string_view pattern = (Buffer(context.arena()) << "'branch" << position << "-' + {}").view();
  rewrite_value(context, draft.fix("Make the key differ").assuming(assumption), key, pattern,
                as_operand(context, *key.expression));
}

static void check_rejected(const CompileError& error, Context& context) {
  if (!error.is(v3::errors::repeated_branch_key) || error.attribute == nullptr) return;
  const Element& branch = *error.element;
  const Element* twin = branch.previous_branch;
  while (twin != nullptr && twin->tag != branch.tag) twin = twin->previous_branch;
  add_fix(context.report(error.attribute->span, "an earlier branch has the same key"), branch, *error.attribute,
          assumption_for(twin, branch), context);
}

static std::string_view key_code(const Attribute& key, const Context& context) {
  if (key.expression == nullptr) return context.format("'{}'", {key.value});
  const std::optional<std::string_view> text = js::string_of(key.value_syntax());
  return text ? context.format("'{}'", {*text}) : key.expression->code;
}

// The compiler only compares keys that it has not rewritten, and only those on the branches themselves.
static bool is_seen_by_compiler(const Attribute& key, const Attribute& earlier) {
  if (key.element->branch == nullptr || earlier.element->branch == nullptr || key.value != earlier.value) return false;
  if (key.expression == nullptr) return true;
  const List<Reference>& names = key.expression->references;
  return names.empty() || (js::is(key.value_syntax(), js::Kind::identifier) && names.front().binder != nullptr);
}

static void check_accepted(const Element& branch, Context& context) {
  const Element* const element = branch.previous_branch != nullptr ? rendered_by(branch) : nullptr;
  if (element == nullptr || element->key == nullptr || element->is_slot_outlet()) return;
  const Attribute& key = *element->key;
  constexpr int furthest = 32;
  const Element* earlier = branch.previous_branch;
  for (int distance = 0; earlier != nullptr && distance < furthest; earlier = earlier->previous_branch, ++distance) {
    const Element* const twin = rendered_by(*earlier);
    if (twin == nullptr || twin->key == nullptr || twin->rendered_tag() != element->rendered_tag()) continue;
    if (key_code(*twin->key, context) != key_code(key, context)) continue;
    if (is_seen_by_compiler(key, *twin->key)) return;
    Draft& draft =
        context.report(key.span, "an earlier branch has the same key, so its content stays when the branch changes")
            .behaviour("reuses the element and updates all of it", "reuses the element, and updates only what is bound")
            .explains_errors_in(key.span);
    return add_fix(draft, branch, key, assumption_for(twin, *element), context);
  }
}

extern constexpr Rule rule{
    .id = "same-key-on-branches",
    .severity = Severity::error,
    .summary = "Two branches of a v-if chain have the same key",
    .explanation =
        "Vue 3 wants the keys of branches to differ, and gives a branch without a key one of its own. Its compiler "
        "rejects "
        "the equal keys that it notices. With the others, one branch keeps the static text and attributes of the "
        "other.",
    .vue2 = "reuses one element for both branches",
    .vue3 = does_not_compile,
    .advice = "Give each branch its own key, or none.",
    .example = {R"(<p><a v-if="on" key="link">Out</a><a v-else key="link">In</a></p>)",
                R"(<p><a v-if="on" key="link">Out</a><a v-else>In</a></p>)"},
    .on_element = check_accepted,
    .on_compile_error = check_rejected,
};

}  // namespace vtc::rules::same_key_on_branches
