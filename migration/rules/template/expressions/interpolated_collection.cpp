#include <algorithm>

#include "common/js/query.h"
#include "migration/audit/facts/values.h"

namespace vtc::rules::interpolated_collection {

static bool makes_collection(const js::Node* node) {
  const std::string_view type =
      js::is(node, js::Kind::new_expression) ? js::name_of(js::as<js::Call>(node)->callee) : "";
  return type == "Map" || type == "Set";
}

// What `data` first gives a name of the instance, or a path such as `state.tags`; otherwise the node itself.
static const js::Node* first_value(const js::Node* node, const Expression& expression, const Context& context) {
  constexpr std::size_t longest_path = 8;
  List<std::string_view> path;
  const js::Node* name = node;
  for (; !js::member_name(name).empty() && path.size() < longest_path; name = js::owner_of(name))
    path.push_back(context.arena(), js::member_name(name));
  const Reference* const reference =
      std::partition_point(expression.references.begin(), expression.references.end(),
                           [name](const Reference& each) { return each.span.begin < name->span.begin; });
  if (reference == expression.references.end() || reference->node != name || !reference->is_on_instance()) return node;
  const Definition* const definition = context.script().own_definition();
  if (definition == nullptr) return node;
  project::Evaluator& evaluator = context.evaluator();
  project::Value value =
      evaluator.member(evaluator.returned(evaluator.member(definition->options, "data")), reference->name);
  for (std::size_t index = path.size(); index-- > 0;) value = evaluator.member(value, path[index]);
  return evaluator.evaluate(value).node;
}

static bool holds_collection(const js::Node* literal, const Expression& expression, const Context& context) {
  constexpr std::size_t most_items = 200;
  List<const js::Node*> pending(context.arena(), {literal});
  for (std::size_t index = 0; index < pending.size(); ++index) {
    const auto* const property = js::as<js::Property>(pending[index]);
    const js::Node* item = property != nullptr ? property->value : pending[index];
    if (item != nullptr && expression.span.contains(item->span)) item = first_value(item, expression, context);
    if (makes_collection(item)) return true;
    for (const js::Node* inner : js::items_of(item)) {
      if (pending.size() == most_items) break;
      pending.push_back(context.arena(), inner);
    }
  }
  return false;
}

static void check_expression(const Expression& expression, bool file_makes_one, Context& context) {
  const Values values = values_of(expression, context);
  const js::Node* const first =
      file_makes_one && expression.value() != nullptr ? first_value(expression.value(), expression, context) : nullptr;
  const bool is_one = values.can_be_collection || makes_collection(first);
  if (!is_one && (first == nullptr || !holds_collection(first, expression, context))) return;
  Draft& draft =
      context
          .report(expression.span,
                  is_one ? "`{}` now shows its entries" : "`{}` now shows the entries of the Map or Set in it",
                  {expression.code})
          .certain_if(values.can_be_collection && !values.rests_on_script);
  draft.fix("Convert it to a string")
      .assuming("the entries are not meant to show")
      .insert(expression.span.begin, is_one ? "String(" : "JSON.stringify(")
      .insert(expression.span.end, is_one ? ")" : ", null, 2)");
}

static void check(const Template& model, Context& context) {
  const bool file_makes_one = context.mentions("new Set") || context.mentions("new Map");
  for (const Expression* expression : model.expressions) {
    if (expression->role == ExpressionRole::interpolation) check_expression(*expression, file_makes_one, context);
  }
}

extern constexpr Rule rule{
    .id = "interpolated-collection",
    .severity = Severity::info,
    .summary = "A Map or a Set is now displayed as JSON",
    .explanation = "Vue 2 shows `[object Map]`, or `{}` for one inside an object or an array. Vue 3 shows the entries.",
    .vue2 = "renders `[object Map]` or `[object Set]`",
    .vue3 = "renders the entries as JSON",
    .advice = "Render what is meant to show, such as its `size`, or loop over it with `v-for`.",
    .example = {"<p>{{ new Map([['a', 1]]) }}</p>", "<p>{{ String(new Map([['a', 1]])) }}</p>"},
    .on_template = check,
};

}  // namespace vtc::rules::interpolated_collection
