#include <algorithm>
#include "analysis/source/template/compile_errors.h"
#include "common/js/query.h"
#include "common/js/walk.h"
#include "compilers/v3/diagnostics.h"
#include "migration/audit/facts/element_state.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::template_v_for_key {

using Paths = List<std::string_view>;

// What a key depends on, as sorted code: `row.id` for both `'term-' + row.id` and `-row.id`.
static Paths paths_of(const Attribute& key, const Context& context) {
  Paths paths;
  if (key.value_syntax() == nullptr) return paths;
  for (js::Walk walk(key.value_syntax(), context.arena()); const js::Node* node = walk.next();) {
    if (!js::is_path(node) && node->kind != js::Kind::call) continue;
    paths.push_back(context.arena(), context.text(node->span));
    walk.skip_children();
  }
  std::sort(paths.begin(), paths.end());
  paths.truncate(static_cast<std::size_t>(std::unique(paths.begin(), paths.end()) - paths.begin()));
  return paths;
}

static bool includes(const Paths& whole, const Paths& part) {
  return std::includes(whole.begin(), whole.end(), part.begin(), part.end());
}

struct KeyedChild {
  const Attribute* key;
  Paths paths;
  bool has_state;
};

// That of the only child with a state to lose, or else the one that changes least often. Null if none tells rows apart.
static const KeyedChild* row_key_among(const List<KeyedChild>& keyed, std::size_t with_state, const Element& list) {
  const KeyedChild* best = nullptr;
  for (const KeyedChild& child : keyed) {
    if (child.key->expression == nullptr || !child.key->expression->uses(list.loop)) continue;
    if (child.has_state && with_state == 1) return &child;
    if (best == nullptr ||
        std::pair(child.paths.size(), !child.has_state) < std::pair(best->paths.size(), !best->has_state))
      best = &child;
  }
  return best;
}

static void check(const CompileError& error, Context& context) {
  if (!error.is(v3::errors::key_inside_template_for) || error.parent == nullptr || error.parent->loop == nullptr)
    return;
  const Element& list = *error.parent;
  List<KeyedChild> keyed;
  std::size_t with_state = 0;
  for (const Node* node : list.children) {
    const Element* const child = as_element(node);
    if (child == nullptr) continue;
    const bool has_state = may_contain_state(*child);
    with_state += has_state ? 1 : 0;
    if (child->key != nullptr && child->branch == nullptr && child->loop == nullptr)
      keyed.push_back(context.arena(), {child->key, paths_of(*child->key, context), has_state});
  }
  const KeyedChild* const moved = list.key == nullptr ? row_key_among(keyed, with_state, list) : nullptr;
  const Paths row_paths = moved != nullptr      ? moved->paths
                          : list.key != nullptr ? paths_of(*list.key, context)
                                                : Paths{};

  for (const KeyedChild& child : keyed) {
    const Attribute& key = *child.key;
    FixDraft& fix = context.report(key.span, "the key belongs on the <template v-for> around this element")
                        .fix("Key the <template>")
                        .vue3_only()
                        .together_at(list.span.begin);
    if (&child == moved) {
      move_key_to_row(context, fix, key);
    } else if (!child.has_state || includes(row_paths, child.paths)) {
      fix.remove(key);
    } else {
      // The key also resets this child, and Vue 3 lets a branch keep its own.
      add_attribute(context, fix, *key.element, R"(v-if="true")");
    }
  }
}

// Here the loop makes slots, which are told apart by their names.
static void check_slot_template(const Attribute& key, Context& context) {
  const Element* const list = key.element->parent;
  if (&key != key.element->key || list == nullptr || list->v_slot == nullptr || !list->is_template()) return;
  if (key.element->loop != nullptr || key.expression == nullptr || !key.expression->uses(list->loop)) return;
  context.report(key.span, "this key identifies no row, because the <template v-for> around it makes slots")
      .severity(Severity::info)
      .behaviour("keys the element within its slot", "does the same");
}

extern constexpr Rule rule{
    .id = "template-v-for-key",
    .severity = Severity::error,
    .summary = "The key of a <template v-for> is on its children",
    .explanation =
        "Vue 3 keys each turn of the loop as a whole. The fix moves one key up and drops the others. A key that also "
        "resets a field or a component stays, on a child with `v-if=\"true\"`, where Vue 3 allows it.",
    .vue2 = "keys each child",
    .vue3 = does_not_compile,
    .advice = "Put one key on the `<template v-for>`, and take it off the children.",
    .example = {R"(<dl><template v-for="n in 2"><dt :key="n">{{ n }}</dt><dd :key="-n">text</dd></template></dl>)",
                R"(<dl><template v-for="n in 2" :key="n"><dt>{{ n }}</dt><dd>text</dd></template></dl>)"},
    .on_attribute = check_slot_template,
    .on_compile_error = check,
};

}  // namespace vtc::rules::template_v_for_key
