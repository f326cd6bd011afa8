#include <algorithm>
#include <utility>

#include "migration/audit/facts/own_members.h"
#include "migration/audit/rewriting/script_editor.h"

namespace vtc::rules::mixin_data_merge {

// One object within `data`, as a later definition and an earlier one each give it.
struct Overlap {
  Value later;
  Value earlier;
};

struct LostKey {
  Value object;  // The later one, which lacks the key.
  project::Entry entry;
};

// The options of a mixin, whether it is an object, made by a factory, or wrapped in `Vue.extend`.
static Value options_of(const Value& mixin, project::Evaluator& evaluator) {
  const Value value = evaluator.evaluate(mixin);
  const auto* const call = js::as<js::Call>(value.node);
  if (call == nullptr) return value;
  const Value made = evaluator.evaluate(evaluator.returned(value.at(call->callee)));
  return made.node != nullptr || call->arguments.empty() ? made : evaluator.evaluate(value.at(call->arguments.back()));
}

// The data of a definition's bases, with the mention of each, from the last that Vue merges to the first.
static List<Overlap> inherited_data(const Value& options, const Context& context) {
  constexpr std::size_t most_bases = 64;
  Arena& arena = context.arena();
  List<Overlap> pending;
  const auto add_bases = [&](const Value& holder, const Value* mention) {
    const Value base = context.evaluator().member(holder, "extends");
    if (base.node != nullptr) pending.push_back(arena, {mention != nullptr ? *mention : base, base});
    for (const project::Entry& mixin : context.evaluator().entries(option_of(holder, "mixins", context)).items)
      pending.push_back(arena, {mention != nullptr ? *mention : mixin.value, mixin.value});
  };
  add_bases(options, nullptr);
  List<Overlap> found;
  while (!pending.empty() && found.size() < most_bases) {
    const Overlap next = pending.back();
    pending.pop_back();
    const Value base = options_of(next.earlier, context.evaluator());
    found.push_back(arena, {next.later, data_of(base, context)});
    add_bases(base, &next.later);
  }
  return found;
}

static void add_lost_keys(const Overlap& whole, List<LostKey>& lost, const Context& context) {
  constexpr int most_objects = 256;
  project::Evaluator& evaluator = context.evaluator();
  List<Overlap> pending(context.arena(), {whole});
  for (int count = 0; !pending.empty() && count < most_objects; ++count) {
    const Value later = evaluator.evaluate(pending.back().later);
    const Value earlier = evaluator.evaluate(pending.back().earlier);
    pending.pop_back();
    if (!js::is(later.node, js::Kind::object) || !js::is(earlier.node, js::Kind::object)) continue;
    const project::Entries kept = evaluator.entries(later);
    NameMap<Value> values;
    for (const project::Entry& entry : kept.items) values.at(context.arena(), entry.name) = entry.value;
    for (const project::Entry& entry : evaluator.entries(earlier).items) {
      if (const Value* value = values.find(entry.name)) {
        pending.push_back(context.arena(), {*value, entry.value});
      } else if (kept.is_complete && entry.property != nullptr) {
        lost.push_back(context.arena(), {later, entry});
      }
    }
  }
}

// Whether the value means the same in any file.
static bool is_constant(const Value& value) {
  const js::Scopes& scopes = value.module->scopes();
  const auto nodes = scopes.nodes_in(value.node);
  return std::all_of(nodes.begin(), nodes.end(), [&scopes](const js::Node* node) {
    if (node->kind == js::Kind::identifier)
      return js::name_of(node) == "undefined" || (!scopes.is_global(node) && scopes.declaration_of(node) == nullptr);
    return node->kind != js::Kind::this_expression && node->kind != js::Kind::call;
  });
}

static void copy_keys(const List<LostKey>& lost, const js::Node& data, Draft& draft, const Context& context) {
  const bool can_copy = std::all_of(lost.begin(), lost.end(), [&](const LostKey& key) {
    return key.object.module == &context.module() && data.span.contains(key.object.node->span) &&
           is_constant(key.entry.value.at(key.entry.property));
  });
  if (!can_copy) return;
  FixDraft& fix = draft.fix("Repeat the missing keys");
  for (std::size_t begin = 0, end = 0; begin < lost.size(); begin = end) {
    const js::Node& object = *lost[begin].object.node;
    const bool has_lines = contains(context.text(object.span), '\n') || js::items_of(&object).empty();
    Buffer items(context.arena());
    for (; end < lost.size() && lost[end].object.node == &object; ++end) {
      items << (end == begin ? ""
                : has_lines  ? ",\n"
                             : ", ")
            << ScriptEditor(context, *lost[end].entry.value.module, fix).pattern_of(lost[end].entry.property->span);
    }
    ScriptEditor(context, fix).append_item(object, items.view());
  }
}

static void report(Span place, std::string_view key, const List<LostKey>& lost, const js::Node* own_data,
                   Context& context) {
  const project::Entry& first = lost.front().entry;
  Draft& draft = context.report(place, "`{}` replaces a mixin's object, and so loses `{}`", {key, first.name})
                     .related(first.value.module->path, first.property->key->span);
  if (own_data != nullptr) copy_keys(lost, *own_data, draft, context);
}

static void check(const Definition& definition, Context& context) {
  const js::Node* const options = definition.options.node;
  const js::Node* const mixins = js::property_value(options, "mixins");
  if ((mixins == nullptr && js::find_property(options, "extends") == nullptr) || context.is_on_vue3()) return;
  project::Evaluator& evaluator = context.evaluator();
  const Value own = data_of(definition.options, context);
  const List<Overlap> bases = inherited_data(definition.options, context);
  // Reading one mixin in full for each of its users would take long, and only the component can replace its data.
  const bool has_several = bases.size() > 1;

  NameMap<bool> seen;
  for (std::size_t index = 0; index < (has_several ? bases.size() : 1); ++index) {
    for (const project::Entry& entry : evaluator.entries(index == 0 ? own : bases[index - 1].earlier).items) {
      if (std::exchange(seen.at(context.arena(), entry.name), true) || entry.property == nullptr) continue;
      if (!js::is(evaluator.evaluate(entry.value).node, js::Kind::object)) continue;
      List<LostKey> lost;
      for (std::size_t base = index; base < bases.size() && lost.empty(); ++base)
        add_lost_keys({entry.value, evaluator.member(bases[base].earlier, entry.name)}, lost, context);
      const Value place = index == 0 ? entry.value.at(entry.property->key) : bases[index - 1].later;
      if (!lost.empty() && place.module == &context.module())
        report(place.node->span, entry.name, lost, index == 0 ? own.node : nullptr, context);
    }
  }
}

extern constexpr Rule rule{
    .id = "mixin-data-merge",
    .severity = Severity::warning,
    .summary = "The data of mixins is no longer merged in depth",
    .explanation =
        "Where a component and its mixin both give an object under one key, Vue 2 fills the component's with the keys "
        "that only the mixin's has. Vue 3 takes the last object as it is.",
    .vue2 = "merges the two objects",
    .vue3 = "keeps only the later one",
    .advice = "Give the whole object in the component's `data`, or change the mixin's object in `created`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p>{{ pager.page }}/{{ pager.size }}</p></template>
<script>
const paging = { data: () => ({ pager: { page: 1, size: 10 } }) }
export default { mixins: [paging], data: () => ({ pager: { size: 50 } }) }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><p>{{ pager.page }}/{{ pager.size }}</p></template>
<script>
const paging = { data: () => ({ pager: { page: 1, size: 10 } }) }
export default { mixins: [paging], data: () => ({ pager: { size: 50, page: 1 } }) }
</script>)vue"},
    .on_definition = check,
};

}  // namespace vtc::rules::mixin_data_merge
