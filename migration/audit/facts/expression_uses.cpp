#include "migration/audit/facts/expression_uses.h"

#include <algorithm>

#include "analysis/project/habits.h"
#include "common/js/query.h"

namespace vtc::audit {

const js::Call* call_of(const js::Node* callee, const js::Scopes& scopes) {
  const auto* const call = js::as<js::Call>(scopes.user(callee));
  return js::is(call, js::Kind::call) && js::without_casts(call->callee) == callee ? call : nullptr;
}

const js::Member* access_on(const js::Node* owner, const js::Scopes& scopes) {
  const auto* const access = js::as<js::Member>(scopes.user(owner));
  return access != nullptr && js::without_casts(access->object) == owner ? access : nullptr;
}

const js::Call* call_given(const js::Node* argument, const js::Scopes& scopes) {
  const auto* const call = js::as<js::Call>(scopes.user(argument));
  return call != nullptr && js::without_casts(call->callee) != argument ? call : nullptr;
}

const js::Declaration* variable_given(const js::Node* value, const js::Scopes& scopes) {
  const auto* const declarator = js::as<js::Declarator>(scopes.user(value));
  return declarator != nullptr && declarator->target != value ? scopes.declaration_of(declarator->target) : nullptr;
}

bool is_tested(const js::Node* node, const js::Scopes& scopes) {
  constexpr int longest_condition = 32;
  for (int step = 0; step < longest_condition; ++step) {
    const js::Node* const user = scopes.user(node);
    if (const auto* choice = js::as<js::Conditional>(user)) return js::without_casts(choice->test) == node;
    if (const auto* unary = js::as<js::Unary>(user))
      return unary->op == js::Token::bang || unary->op == js::Token::kw_typeof;
    if (const auto* call = call_given(node, scopes)) return js::name_of(call->callee) == "Boolean";
    if (js::is(user, js::Kind::arrow) || js::is(user, js::Kind::return_statement)) {
      const js::Call* const search = call_given(scopes.function_around(node), scopes);
      const std::string_view method = search != nullptr ? js::member_name(search->callee) : "";
      return method == "filter" || method == "find" || method == "some" || method == "every";
    }
    const auto* const binary = js::is(user, js::Kind::binary) ? js::as<js::Binary>(user) : nullptr;
    if (binary == nullptr || !js::is_logical(binary->op)) return false;
    if (binary->op == js::Token::logical_and && js::without_casts(binary->left) == node) return true;
    node = user;
  }
  return false;
}

bool stands_alone(const js::Node* node, const js::Scopes& scopes) {
  const js::Node* const parent = scopes.parent(node);
  return js::is(parent, js::Kind::expression_statement) || js::is(parent, js::Kind::arrow);
}

bool is_changed(const js::Node* node, const js::Scopes& scopes) {
  const auto* const unary = js::as<js::Unary>(scopes.user(node));
  if (scopes.is_written(node) || (unary != nullptr && unary->op == js::Token::kw_delete)) return true;
  return project::is_array_mutator(js::member_name(node)) && call_of(node, scopes) != nullptr;
}

bool has_arguments(const js::Call* call, std::size_t count) {
  return call != nullptr && call->arguments.size() == count &&
         std::none_of(call->arguments.begin(), call->arguments.end(),
                      [](const js::Node* argument) { return argument->kind == js::Kind::spread; });
}

bool uses_own_this(const js::Node* function, const js::Scopes& scopes) {
  if (js::as<js::Function>(function) == nullptr || function->kind == js::Kind::arrow) return false;
  const auto nodes = scopes.nodes_in(function);
  return std::any_of(nodes.begin(), nodes.end(), [&](const js::Node* node) {
    return node->kind == js::Kind::this_expression && scopes.this_owner(node) == function;
  });
}

const js::Node* start_of_path(const js::Node* node) {
  while (js::owner_of(node) != nullptr) node = js::owner_of(node);
  return js::without_casts(node);
}

}  // namespace vtc::audit
