#include <algorithm>

#include "common/js/query.h"
#include "migration/audit/facts/effects.h"
#include "migration/audit/rewriting/code.h"

namespace vtc::rules::set_and_delete {

static bool is_plain_name(std::string_view name) {
  return !name.empty() && !is_digit(name.front()) && std::all_of(name.begin(), name.end(), is_word);
}

static std::string_view property(const js::Node& object, const js::Node& key, const Context& context) {
  const std::string_view name = js::string_of(&key).value_or("");
  if (is_plain_name(name)) return context.format("{}.{}", {as_operand(context, object), name});
  return context.format("{}[{}]", {as_operand(context, object), as_argument(context, key)});
}

// The index or key that a v-for over this very object declares, so one that the object has.
static bool is_own_index(const js::Node& object, const js::Node& key, const Reference& call, const Context& context) {
  for (const Reference& name : call.expression->references) {
    const Attribute* const loop = name.binder;
    if (name.node != &key || loop == nullptr || loop->directive != Directive::v_for || loop->expression == nullptr)
      continue;
    const auto* const aliases = js::as<js::Function>(loop->parameters->syntax);
    return context.text(loop->expression->span) == context.text(object.span) && aliases != nullptr &&
           aliases->parameters.size() > 1 && js::name_of(aliases->parameters[1]) == name.name;
  }
  return false;
}

// On an array Vue 2 splices only for an index that is there, whereas `splice` counts -1 from the end.
static std::string_view deletion(const js::Node& object, const js::Node& key, const Reference& call, FixDraft& fix,
                                 const Context& context) {
  const std::string_view by_name = context.format("delete {}", {property(object, key, context)});
  if (is_plain_name(js::string_of(&key).value_or(""))) return by_name;
  if (!is_repeatable(&object, context.arena()) || !is_repeatable(&key, context.arena()))
    fix.assuming("the arguments of `$delete` may be evaluated more than once");
  const std::string_view owner = as_operand(context, object);
  const std::string_view splice = context.format("{}.splice({}, 1)", {owner, as_argument(context, key)});
  const auto* const search = js::as<js::Call>(&key);
  const bool searches_object = search != nullptr && js::owner_of(search->callee) != nullptr &&
                               context.text(js::owner_of(search->callee)->span) == context.text(object.span) &&
                               contains(js::member_name(search->callee), "ndex");
  if (searches_object) return context.format("{} >= 0 && {}", {context.text(key.span), splice});
  if (key.kind == js::Kind::number || is_own_index(object, key, call, context))
    return context.format("Array.isArray({}) ? {} : {}", {as_argument(context, object), splice, by_name});
  return context.format("Array.isArray({}) && {} in {} ? {} : {}",
                        {as_argument(context, object), as_operand(context, key), owner, splice, by_name});
}

static void check(const Reference& reference, Context& context) {
  const bool is_set = reference.name == "$set";
  if ((!is_set && reference.name != "$delete") || reference.binder != nullptr) return;
  Draft& draft = context.report(reference.span, "`{}` is undefined", {reference.name});
  const auto* const call = js::as<js::Call>(reference.parent);
  if (call == nullptr || call->callee != reference.node || call->arguments.size() != (is_set ? 3 : 2)) return;
  const js::Nodes& arguments = call->arguments;
  if (std::any_of(arguments.begin(), arguments.end(),
                  [](const js::Node* each) { return each->kind == js::Kind::spread; }))
    return;

  FixDraft& fix = draft.fix(is_set ? "Assign the property" : "Delete the property").vue3_only();
  const std::string_view code = is_set ? context.format("{} = {}", {property(*arguments[0], *arguments[1], context),
                                                                    as_argument(context, *arguments[2])})
                                       : deletion(*arguments[0], *arguments[1], reference, fix, context);
  const bool stands_alone = reference.grandparent == nullptr ||
                            reference.grandparent->kind == js::Kind::expression_statement ||
                            reference.grandparent->kind == js::Kind::arrow;
  fix.replace(call->span, stands_alone ? code : context.format("({})", {code}));
}

extern constexpr Rule rule{
    .id = "set-and-delete",
    .severity = Severity::error,
    .summary = "`$set` and `$delete` are gone",
    .explanation =
        "Vue 3 notices new and deleted properties by itself, so an assignment or `delete` does the job. On an array "
        "`$delete` is `splice`.",
    .vue2 = "changes the object and updates the page",
    .vue3 = "throws",
    .advice = "Assign the property, or remove it with `delete`; on an array, use `splice`.",
    .example = {R"vue(<a @click="$delete(rows[0], 'id')">{{ rows[0].id }}</a>)vue",
                R"(<a @click="delete rows[0].id">{{ rows[0].id }}</a>)"},
    .on_reference = check,
};

}  // namespace vtc::rules::set_and_delete
