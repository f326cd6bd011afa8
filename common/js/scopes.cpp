#include "common/js/scopes.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "common/base/text.h"
#include "common/js/children.h"
#include "common/js/query.h"
#include "common/js/walk.h"

namespace vtc::js {
namespace {

// Otherwise the identifier is the name of a property or a label.
bool stands_for_variable(const Node* identifier, const Node* parent) {
  if (const auto* member = as<Member>(parent))
    return parent->kind == Kind::member && (member->computed || member->object == identifier);
  if (const auto* property = as<Property>(parent)) return property->computed || property->key != identifier;
  return parent->kind != Kind::labeled && parent->kind != Kind::jump && parent->kind != Kind::private_name;
}

bool opens_block_scope(Kind kind) {
  return kind == Kind::block || kind == Kind::loop || kind == Kind::for_each || kind == Kind::switch_statement ||
         kind == Kind::catch_clause || kind == Kind::class_expression;
}

bool is_placeholder_value(const Node* value) {
  return value == nullptr || is(without_casts(value), Kind::null) || name_of(value) == "undefined";
}

}  // namespace

// Declarations are hoisted, so names are resolved once the walk has seen all of them.
class ScopeBuilder {
  using Scope = Scopes::Scope;

 public:
  ScopeBuilder(Scopes& scopes, Arena& arena) : scopes_(scopes), arena_(arena) {}

  void add(const Block* program) {
    pending_.push_back(arena_, {program, nullptr, scopes_.top_});
    while (!pending_.empty()) {
      Pending next = pending_.back();
      pending_.pop_back();
      while (next.node != nullptr) next = visit(next);
    }
  }

  void finish() {
    for (const auto& [identifier, declaration] : bound_) scopes_.place_of(identifier)->declaration = declaration;
    for (const Node* node : scopes_.nodes_of<Kind::identifier, Kind::jsx_element>())
      resolve(*node, scopes_.places_[node->position]);
    for (const std::string_view name : exported_) {
      if (Declaration* declaration = Scopes::find(name, scopes_.top_)) declaration->is_exported = true;
    }
    for (const auto& [identifier, declaration] : bound_) {
      if (declaration->identifier == identifier) settle_value(*declaration);
    }
  }

 private:
  struct Pending {
    const Node* node;
    const Node* parent;
    Scope* scope;
  };
  struct Bound {
    const Identifier* identifier;
    Declaration* declaration;
  };

  // Returns the first child, and leaves the others pending. The cases of the switch are most nodes, and open no scope.
  Pending visit(const Pending& at) {
    const Node* const node = at.node;
    node->position = static_cast<std::uint32_t>(scopes_.nodes_.size());
    scopes_.nodes_.push_back(arena_, node);
    scopes_.kinds_.push_back(arena_, static_cast<char>(node->kind));
    scopes_.places_.push_back(arena_, {at.parent, at.scope, nullptr});
    const auto then = [&](const Node* child) {
      if (child != nullptr) pending_.push_back(arena_, {child, node, at.scope});
    };
    switch (node->kind) {
      case Kind::identifier:
      case Kind::this_expression:
      case Kind::string:
      case Kind::number:
      case Kind::boolean: return {};
      case Kind::member: then(as<Member>(node)->property); return {as<Member>(node)->object, node, at.scope};
      case Kind::property: then(as<Property>(node)->value); return {as<Property>(node)->key, node, at.scope};
      case Kind::assignment:
      case Kind::binary: then(as<Binary>(node)->right); return {as<Binary>(node)->left, node, at.scope};
      case Kind::expression_statement:
      case Kind::return_statement: return {as<Wrapper>(node)->argument, node, at.scope};
      default: break;
    }
    Scope* const inner = enter(*node, at.parent, at.scope);
    const std::size_t first = pending_.size();
    for_each_child(*node, [&](const Node* child) { pending_.push_back(arena_, {child, node, inner}); });
    std::reverse(pending_.begin() + first, pending_.end());
    return {};
  }

  Scope* open(Scope* outer) { return arena_.make<Scope>(outer, outer->of_var, outer->function, outer->this_owner); }

  // Declares what the node declares, and returns the scope of its children.
  Scope* enter(const Node& node, const Node* parent, Scope* scope) {
    const bool is_exported = is(parent, Kind::export_declaration);
    if (const auto* function = as<Function>(&node)) return enter_function(*function, scope, is_exported);
    if (node.kind == Kind::class_member || node.kind == Kind::static_block) {
      scope = open(scope);
      scope->of_var = scope;
      scope->this_owner = &node;
    } else if (opens_block_scope(node.kind)) {
      scope = open(scope);
    }
    if (const auto* variables = as<Variables>(&node)) {
      Scope* const holder = variables->keyword == VariableKind::var ? scope->of_var : scope;
      for (const Declarator* each : variables->declarators)
        bind(each->target, DeclarationKind::variable, each, holder, is_exported);
    } else if (const auto* type = as<Class>(&node)) {
      bind(type->name, DeclarationKind::class_name, type, scope, is_exported);
    } else if (node.kind == Kind::catch_clause) {
      bind(as<Clause>(&node)->head, DeclarationKind::parameter, &node, scope);
    } else if (const auto* module = as<ModuleDeclaration>(&node)) {
      read_specifiers(*module, scope);
    } else if (const auto* declared = as<TypeDeclaration>(&node); declared != nullptr && !declared->name.empty()) {
      if (!scope->names.contains(declared->name)) declare(declared->name, DeclarationKind::type, &node, scope);
    }
    return scope;
  }

  Scope* enter_function(const Function& function, Scope* outer, bool is_exported) {
    const bool is_statement = function.kind == Kind::function_declaration;
    // The name of a function expression is seen by the function alone, and its parameters may hide it.
    if (!is_statement && function.name != nullptr) outer = open(outer);
    bind(function.name, DeclarationKind::function, &function, outer, is_exported);
    Scope* const scope = open(outer);
    scope->of_var = scope;
    scope->function = &function;
    if (function.kind != Kind::arrow) scope->this_owner = &function;
    for (const Node* parameter : function.parameters) bind(parameter, DeclarationKind::parameter, &function, scope);
    return scope;
  }

  void read_specifiers(const ModuleDeclaration& module, Scope* scope) {
    for (const Specifier& specifier : module.specifiers) {
      if (module.kind == Kind::import_declaration) {
        declare(specifier.alias, DeclarationKind::import, &module, scope).specifier = &specifier;
      } else if (module.source == nullptr) {
        exported_.push_back(arena_, specifier.name);
      }
    }
  }

  Declaration& declare(std::string_view name, DeclarationKind kind, const Node* declarer, Scope* scope) {
    Declaration*& declaration = scope->names.at(arena_, name);
    declaration = arena_.make<Declaration>(Declaration{.name = name, .kind = kind, .declarer = declarer});
    return *declaration;
  }

  void bind(const Node* pattern, DeclarationKind kind, const Node* declarer, Scope* scope, bool is_exported = false) {
    names_.clear();
    append_bindings(pattern, names_, arena_);
    for (const Identifier* name : names_) {
      Declaration* const* const earlier = scope->names.find(name->name);
      // A second `var` is one more assignment. A function replaces its own TypeScript signatures.
      const bool repeats = earlier != nullptr && kind == DeclarationKind::variable && (*earlier)->identifier != nullptr;
      Declaration& declaration = repeats ? **earlier : declare(name->name, kind, declarer, scope);
      if (repeats) {
        ++declaration.assignments;
      } else {
        declaration.identifier = name;
      }
      declaration.is_exported |= is_exported;
      bound_.push_back(arena_, {name, &declaration});
    }
  }

  void resolve(const Node& node, Scopes::Place& place) {
    if (const auto* identifier = as<Identifier>(&node)) {
      if (place.declaration != nullptr || !stands_for_variable(&node, place.parent)) return;
      place.declaration = Scopes::find(identifier->name, place.scope);
    } else if (const auto* element = as<JsxElement>(&node); element != nullptr && !element->tag.empty()) {
      const std::size_t dot = element->tag.find('.');
      if (!is_lower(element->tag.front()) || dot != std::string_view::npos)
        place.declaration = Scopes::find(element->tag.substr(0, dot), place.scope);
    }
    if (place.declaration == nullptr) return;
    place.declaration->references.push_back(arena_, &node);
    const bool may_be_written = as<Member>(place.parent) == nullptr && as<Call>(place.parent) == nullptr;
    if (may_be_written && scopes_.is_written(&node)) ++place.declaration->assignments;
  }

  void settle_value(Declaration& declaration) const {
    const auto* const declarator = as<Declarator>(declaration.declarer);
    if (declarator == nullptr || declarator->target != declaration.identifier) return;
    if (declaration.assignments == 0) {
      declaration.only_value = declarator->value;
      return;
    }
    const Node* value = is_placeholder_value(declarator->value) ? nullptr : declarator->value;
    std::uint32_t understood = 0;
    for (const Node* reference : declaration.references) {
      const auto* const assignment = as<Binary>(scopes_.parent(reference));
      if (!is(assignment, Kind::assignment) || assignment->left != reference || assignment->op != Token::assign)
        continue;
      ++understood;
      if (is_placeholder_value(assignment->right)) continue;
      if (value != nullptr) return;
      value = assignment->right;
    }
    if (understood == declaration.assignments) declaration.only_value = value;
  }

  Scopes& scopes_;
  Arena& arena_;
  List<Pending> pending_;
  List<Bound> bound_;
  List<const Identifier*> names_;
  List<std::string_view> exported_;
};

Scopes::Scopes(const List<const Block*>& programs, Arena& arena) : top_(arena.make<Scope>()) {
  // Real scripts have about one node in eight bytes.
  constexpr std::size_t bytes_per_node = 6;
  std::size_t expected = 0;
  for (const Block* program : programs) expected += program->span.size() / bytes_per_node;
  nodes_.reserve(arena, expected);
  places_.reserve(arena, expected);
  kinds_.reserve(arena, expected);
  top_->of_var = top_;
  ScopeBuilder builder(*this, arena);
  for (const Block* program : programs) builder.add(program);
  builder.finish();
}

Declaration* Scopes::find(std::string_view name, const Scope* scope) {
  for (; scope != nullptr; scope = scope->outer) {
    if (Declaration* const* found = scope->names.find(name)) return *found;
  }
  return nullptr;
}

std::span<const Node* const> Scopes::nodes_in(const Node* root) const {
  if (!holds(root)) return {};
  const Node* last = root;
  for (const Node* outer = nullptr; outer != last;) {
    outer = last;
    for_each_child(*outer, [&last](const Node* child) { last = child; });
  }
  return {nodes_.begin() + root->position, nodes_.begin() + last->position + 1};
}

const Node* Scopes::user(const Node* node) const {
  node = parent(node);
  while (is(node, Kind::type_cast)) node = parent(node);
  return node;
}

const Node* Scopes::statement_around(const Node* node) const {
  for (const Node* outer = parent(node); outer != nullptr; node = outer, outer = parent(outer)) {
    if (as<Block>(outer) != nullptr || (outer->kind == Kind::switch_case && as<Switch>(outer)->test != node))
      return node;
  }
  return nullptr;
}

const Function* Scopes::function_around(const Node* node) const {
  const Place* const place = place_of(node);
  return place != nullptr ? place->scope->function : nullptr;
}

const Node* Scopes::this_owner(const Node* node) const {
  const Place* const place = place_of(node);
  return place != nullptr ? place->scope->this_owner : nullptr;
}

const Declaration* Scopes::declaration_of(const Node* identifier) const {
  const Place* const place = place_of(without_casts(identifier));
  return place != nullptr ? place->declaration : nullptr;
}

bool Scopes::is_global(const Node* identifier) const {
  identifier = without_casts(identifier);
  const Place* const place = is(identifier, Kind::identifier) ? place_of(identifier) : nullptr;
  return place != nullptr && place->declaration == nullptr && stands_for_variable(identifier, place->parent);
}

const Declaration* Scopes::lookup(std::string_view name, const Node* node) const {
  const Place* const place = place_of(node);
  return place != nullptr ? find(name, place->scope) : nullptr;
}

bool Scopes::is_written(const Node* node) const {
  for (const Node* outer = parent(node); outer != nullptr; node = outer, outer = parent(outer)) {
    switch (outer->kind) {
      case Kind::update: return true;
      case Kind::assignment: return as<Binary>(outer)->left == node;
      case Kind::for_each: return as<ForEach>(outer)->target == node;
      case Kind::default_value:
        if (as<Binary>(outer)->left != node) return false;
        break;
      case Kind::property:
        if (as<Property>(outer)->value != node || !is(parent(outer), Kind::object_pattern)) return false;
        break;
      case Kind::type_cast:
      case Kind::rest:
      case Kind::array_pattern:
      case Kind::object_pattern: break;
      default: return false;
    }
  }
  return false;
}

}  // namespace vtc::js
