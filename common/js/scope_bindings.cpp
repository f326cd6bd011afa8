#include "common/js/scope_bindings.h"

#include "common/js/walk.h"

namespace vtc::js {
namespace {

class BindingCollector {
 public:
  BindingCollector(List<const Identifier*>& out, Arena& arena) : out_(out), arena_(arena) {}

  void add_scope(const Node& node) {
    if (const auto* function = as<Function>(&node)) {
      for (const Node* parameter : function->parameters) {
        if (parameter->kind != Kind::parameter_property) append_bindings(parameter, out_, arena_);
      }
    } else if (node.kind == Kind::block) {
      add_declarations(as<Block>(&node)->statements);
    } else if (node.kind == Kind::catch_clause) {
      append_bindings(as<Clause>(&node)->head, out_, arena_);
    } else {
      add_from_head(node, false);
    }
  }

 private:
  void add_variables(const Variables& variables) {
    for (const Declarator* declarator : variables.declarators) append_bindings(declarator->target, out_, arena_);
  }

  void add_declarations(const Nodes& statements) {
    for (const Node* statement : statements) {
      if (const auto* variables = as<Variables>(statement)) {
        if (!variables->ambient) add_variables(*variables);
      } else if (const auto* function = as<Function>(statement)) {
        if (function->body != nullptr) append_bindings(function->name, out_, arena_);
      } else if (const auto* type = as<Class>(statement)) {
        append_bindings(type->name, out_, arena_);
      } else {
        add_from_head(*statement, true);
      }
    }
  }

  // A `for` keeps its `let` and `const`, and hands its `var` to the block just around it. A `switch` does both with
  // every declaration of its cases.
  void add_from_head(const Node& statement, bool for_outer_block) {
    if (statement.kind == Kind::switch_statement) {
      for (const Node* branch : as<Switch>(&statement)->body) add_declarations(as<Switch>(branch)->body);
      return;
    }
    const Variables* variables = nullptr;
    if (const auto* loop = as<Loop>(&statement)) variables = as<Variables>(loop->init);
    if (const auto* loop = as<ForEach>(&statement)) variables = as<Variables>(loop->target);
    if (variables != nullptr && (variables->keyword == VariableKind::var) == for_outer_block) add_variables(*variables);
  }

  List<const Identifier*>& out_;
  Arena& arena_;
};

}  // namespace

void append_scope_bindings(const Node& node, List<const Identifier*>& out, Arena& arena) {
  BindingCollector(out, arena).add_scope(node);
}

}  // namespace vtc::js
