#pragma once

#include <type_traits>

#include "common/js/ast.h"

namespace vtc::js {
namespace detail {

template <class Add>
void list_statement_parts(const Node* node, Add add) {
  if (const auto* block = as<Block>(node)) return add(block->statements);
  if (const auto* variables = as<Variables>(node)) return add(variables->declarators);
  if (const auto* declarator = as<Declarator>(node)) return add(declarator->target, declarator->value);
  if (const auto* loop = as<ForEach>(node)) return add(loop->target, loop->source, loop->body);
  if (const auto* clause = as<Clause>(node)) return add(clause->head, clause->body);
  if (const auto* branch = as<Switch>(node)) return add(branch->test, branch->body);
  if (const auto* attempt = as<Try>(node)) return add(attempt->block, attempt->handler, attempt->finalizer);
  if (const auto* module = as<ModuleDeclaration>(node)) return add(module->declaration, module->source);
  if (const auto* loop = as<Loop>(node)) {
    const bool is_do = loop->test != nullptr && loop->body->span.begin < loop->test->span.begin;
    return is_do ? add(loop->body, loop->test) : add(loop->init, loop->test, loop->update, loop->body);
  }
}

template <class Add>
void list_parts(const Node* node, Add add) {
  if (as<Identifier>(node) != nullptr || as<Literal>(node) != nullptr) return;
  if (const auto* member = as<Member>(node)) return add(member->object, member->property);
  if (const auto* call = as<Call>(node)) return add(call->callee, call->arguments);
  if (const auto* binary = as<Binary>(node)) return add(binary->left, binary->right);
  if (const auto* property = as<Property>(node)) return add(property->decorators, property->key, property->value);
  if (const auto* collection = as<Collection>(node)) return add(collection->items);
  if (const auto* unary = as<Unary>(node)) return add(unary->argument);
  if (const auto* wrapper = as<Wrapper>(node)) return add(wrapper->argument);
  if (const auto* choice = as<Conditional>(node)) return add(choice->test, choice->consequent, choice->alternate);
  if (const auto* literal = as<TemplateLiteral>(node)) return add(literal->tag, literal->expressions);
  if (const auto* function = as<Function>(node)) return add(function->name, function->parameters, function->body);
  if (const auto* cast = as<TypeCast>(node)) return add(cast->expression);
  if (const auto* type = as<Class>(node)) return add(type->decorators, type->name, type->base, type->members);
  if (const auto* element = as<JsxElement>(node)) return add(element->attributes, element->children);
  list_statement_parts(node, add);
}

}  // namespace detail

// Calls `visit` with each child of `node`, in source order, without nulls.
template <class Visit>
void for_each_child(const Node& node, Visit visit) {
  const auto visit_part = [&visit](const auto& part) {
    if constexpr (std::is_pointer_v<std::remove_reference_t<decltype(part)>>) {
      if (part != nullptr) visit(part);
    } else {
      for (const Node* item : part) {
        if (item != nullptr) visit(item);
      }
    }
  };
  detail::list_parts(&node, [&visit_part](const auto&... parts) { (visit_part(parts), ...); });
}

}  // namespace vtc::js
