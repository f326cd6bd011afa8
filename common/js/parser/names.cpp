#include "common/js/lexer/keywords.h"
#include "common/js/parser/parser.h"
#include "common/js/walk.h"

// Which names may be used and declared where.
namespace vtc::js {
namespace {

bool has_simple_parameters(const Function& function) {
  return std::all_of(function.parameters.begin(), function.parameters.end(),
                     [](const Node* parameter) { return parameter->kind == Kind::identifier; });
}

}  // namespace

void Parser::check_name(const Identifier& name) {
  const std::string_view word = name.name;
  if (!restricted_words.contains(word) || word == "eval" || context_.ambient) return;
  bool reserved = context_.strict || word == "enum";
  if (word == "await") reserved = context_.is_async || context_.bans_await || dialect_.module;
  if (word == "yield") reserved |= context_.is_generator;
  if (word == "arguments") reserved = context_.bans_arguments;
  if (reserved) fail(arena().concat({"`", word, "` is reserved here"}), name.span);
}

void Parser::check_assigned_name(const Identifier& name) {
  if (context_.strict && (name.name == "eval" || name.name == "arguments")) {
    fail("strict code cannot bind or assign `eval` or `arguments`", name.span);
  }
}

void Parser::declare(const Identifier& name, Binding binding) {
  if (context_.ambient) return;
  if (binding == Binding::lexical && name.name == "let")
    return fail("`let` cannot name this kind of variable", name.span);
  if (binding == Binding::function && context_.scope->is_function) binding = Binding::var;

  for (Scope* scope = context_.scope;; scope = scope->parent) {
    Binding& known = scope->names.at(arena(), name.name);
    const bool shares_var = binding == Binding::var && known != Binding::lexical && known != Binding::function;
    const bool repeats_function = binding == Binding::function && known == binding && !context_.strict;
    if (known != Binding::none && !shares_var && !repeats_function) {
      return fail(arena().concat({"`", name.name, "` is declared twice"}), name.span);
    }
    known = binding;
    if (binding != Binding::var || scope->is_function) return;
  }
}

void Parser::declare_pattern(const Node* pattern, Binding binding) {
  if (const auto* name = as<Identifier>(pattern)) return declare(*name, binding);
  List<const Identifier*> names;
  append_bindings(pattern, names, arena());
  for (const Identifier* name : names) declare(*name, binding);
}

void Parser::declare_parameters(const Function& function) {
  const bool may_repeat = !context_.strict && function.kind != Kind::arrow && function.kind != Kind::method &&
                          has_simple_parameters(function);
  for (const Node* parameter : function.parameters) {
    if (parameter->is_optional_parameter && parameter->kind != Kind::identifier && !context_.ambient) {
      fail("in a function with a body, only a plain name can be optional", parameter->span);
    }
    declare_pattern(parameter, may_repeat ? Binding::var : Binding::parameter);
  }
}

// A "use strict" in the body also governs the name and parameters, which are already read.
void Parser::check_strict_signature(const Function& function) {
  if (!has_simple_parameters(function)) return fail("\"use strict\" needs plain parameters", function.span);
  const auto check = [this](const Identifier& name) {
    check_name(name);
    check_assigned_name(name);
  };
  if (function.name != nullptr) check(*function.name);
  for (const Node* parameter : function.parameters) check(*as<Identifier>(parameter));
}

}  // namespace vtc::js
