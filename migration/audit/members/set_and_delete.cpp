#include <algorithm>

#include "migration/audit/facts/effects.h"
#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/facts/own_members.h"
#include "migration/audit/members/removed_members.h"
#include "migration/audit/rewriting/script_helpers.h"

namespace vtc::audit::members {
namespace {

// Null unless the call can be written anew. One that holds another waits for that, as their edits would overlap.
const js::Call* rewritable_call(const js::Node& callee, std::size_t arguments, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const js::Call* const call = call_of(&callee, scopes);
  if (!has_arguments(call, arguments) || call->in_optional_chain) return nullptr;
  const std::string_view name = js::is(&callee, js::Kind::member) ? js::member_name(&callee) : js::name_of(&callee);
  std::uint32_t gap = callee.span.end;
  for (const js::Node* argument : call->arguments) {
    if (contains(context.text({gap, argument->span.begin}), '/') || argument->kind == js::Kind::sequence)
      return nullptr;
    gap = argument->span.end;
    for (const js::Node* node : scopes.nodes_in(argument)) {
      if (js::name_of(node) == name &&
          (call_of(node, scopes) != nullptr || js::member_name(scopes.parent(node)) == name))
        return nullptr;
    }
  }
  return contains(context.text({gap, call->span.end}), '/') ? nullptr : call;
}

// Puts an expression of any precedence in the place of the call.
void replace_call(const js::Call& call, std::string_view code, ScriptEditor& editor, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const bool is_statement = js::is(scopes.parent(&call), js::Kind::expression_statement);
  if (!is_statement && !call.parenthesized && !code.starts_with("delete ")) code = context.format("({})", {code});
  const js::Node* const statement = scopes.statement_around(&call);
  const std::string_view before = trim_end(context.source().substr(0, call.span.begin));
  const bool would_continue_line = statement != nullptr && statement->span.begin == call.span.begin &&
                                   code.starts_with('(') && !before.ends_with(';') && !before.ends_with('{');
  editor.replace(call.span, would_continue_line ? context.format(";{}", {code}) : code);
}

// What `this.rows`, `state.rows` or a variable holds at first, where that is a literal in sight.
const js::Node* first_value_of(const js::Node& collection, const Context& context) {
  const Script& script = context.script();
  Value value = script.at(&collection);
  List<std::string_view> names;
  const js::Node* start = &collection;
  for (; js::owner_of(start) != nullptr; start = js::owner_of(start))
    names.push_back(context.arena(), js::member_name(start));
  if (const Definition* definition = instance_definition(start, context)) {
    value = data_of(definition->options, context);
  } else if (js::name_of(start) == "state" && script.evaluate(start).node == start) {
    js::Declaration* const* const variable = script.scopes().top_level().find("state");
    const project::Binding* const store = context.module().exports.find("default");
    value = variable != nullptr ? script.evaluate((*variable)->only_value)
            : store != nullptr  ? option_of(script.at(store->node), "state", context)
                                : Value{};
    if (js::as<js::Function>(value.node) != nullptr) value = context.evaluator().returned(value);
  } else {
    names.clear();
  }
  for (; !names.empty(); names.pop_back()) value = context.evaluator().member(value, names.back());
  return context.evaluator().evaluate(value).node;
}

}  // namespace

void mend_set(const js::Node& callee, Draft& draft, const Context& context) {
  draft.behaviour("sets the property and updates the page", "throws").advice("Assign the property.");
  const js::Call* const call = rewritable_call(callee, 3, context);
  if (call == nullptr) return;
  ScriptEditor editor(context, draft.fix("Assign the property").vue3_only());
  const std::string_view target = access_pattern(*call->arguments[0], *call->arguments[1], editor, context);
  replace_call(*call, context.format("{} = {}", {target, editor.pattern_of(call->arguments[2]->span)}), editor,
               context);
}

// On an array Vue 2 splices only for an index that is there, whereas `splice` counts -1 from the end.
void mend_delete(const js::Node& callee, Draft& draft, const Context& context) {
  draft.behaviour("removes the property or item and updates the page", "throws")
      .advice("Use `delete` on an object, and `splice` on an array.");
  const js::Call* const call = rewritable_call(callee, 2, context);
  if (call == nullptr) return;
  const js::Node& collection = *call->arguments[0];
  const js::Node& key = *call->arguments[1];
  FixDraft& fix = draft.fix("Remove the property or item").vue3_only();
  ScriptEditor editor(context, fix);
  if (!stands_alone(call, context.script().scopes())) fix.assuming("the result of the call is not used");

  const std::string_view by_name = context.format("delete {}", {access_pattern(collection, key, editor, context)});
  const std::string_view name = js::string_of(&key).value_or("");
  if (!name.empty() && is_letter(name.front())) return replace_call(*call, by_name, editor, context);
  const js::Node* const first_value = first_value_of(collection, context);
  const std::string_view owner = owner_pattern(collection, editor, context);
  if (js::is(first_value, js::Kind::object)) {
    fix.assuming(context.format("`{}` never holds an array", {context.text(collection.span)}));
    return replace_call(*call, by_name, editor, context);
  }

  const std::string_view index = editor.pattern_of(key.span);
  const std::string_view splice = context.format("{}.splice({}, 1)", {owner, index});
  const std::string_view operand = key.kind == js::Kind::number ? index : owner_pattern(key, editor, context);
  const js::Node* const statement = context.script().scopes().parent(call);
  const bool is_statement = js::is(statement, js::Kind::expression_statement) &&
                            context.script().scopes().statement_around(statement) == statement;
  if (js::is(first_value, js::Kind::array)) {
    fix.assuming(context.format("`{}` always holds an array", {context.text(collection.span)}));
    if (key.kind == js::Kind::number) return editor.replace(call->span, splice);
  }
  if (!is_repeatable(&collection, context.arena()) || !is_repeatable(&key, context.arena()))
    fix.assuming("the arguments may be evaluated more than once");
  if (js::is(first_value, js::Kind::array)) {
    if (is_statement) return editor.replace(call->span, context.format("if ({} >= 0) {}", {operand, splice}));
    return replace_call(*call, context.format("{} >= 0 && {}", {operand, splice}), editor, context);
  }
  const std::string_view has_item = context.format("Array.isArray({}) && {} >= 0", {owner, operand});
  if (!is_statement)
    return replace_call(*call, context.format("{} ? {} : {}", {has_item, splice, by_name}), editor, context);
  editor.replace(call->span, context.format("if ({}) {}{}\nelse {}", {has_item, splice, editor.semicolon(), by_name}));
}

}  // namespace vtc::audit::members
