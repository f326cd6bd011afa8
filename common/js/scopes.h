#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "common/base/name_map.h"
#include "common/js/ast.h"
#include "common/js/nodes_of_kinds.h"

// JavaScript's own scopes, for whole scripts. Those of identifiers.h are Vue 3's, which differ.
namespace vtc::js {

enum class DeclarationKind : std::uint8_t { import, variable, function, class_name, parameter, type };

struct Declaration {
  std::string_view name;
  DeclarationKind kind = DeclarationKind::variable;
  bool is_exported = false;
  const Identifier* identifier = nullptr;  // Null for an import or a type.
  // The Declarator, Function, Class, catch Clause, ModuleDeclaration or TypeDeclaration.
  const Node* declarer = nullptr;
  const Specifier* specifier = nullptr;  // Of an import.
  // Identifiers and JSX elements, in source order. Types make no nodes, so a use in a type is not here.
  List<const Node*> references;
  std::uint32_t assignments = 0;  // Not counting its initialiser.
  // What a plain variable holds, if one initialiser or assignment gives it anything but null or undefined.
  const Node* only_value = nullptr;
};

// Every node of some programs that share their top level, with its parent and what each name refers to.
// A question about a node that is not theirs gets the answer null.
class Scopes {
 public:
  Scopes(const List<const Block*>& programs, Arena& arena);

  // In source order, parents first.
  const List<const Node*>& nodes() const { return nodes_; }
  // The same of one node and all that is below it.
  std::span<const Node* const> nodes_in(const Node* root) const;
  // Either of these, but only those of some kinds.
  template <Kind... kinds>
  NodesOfKinds<kinds...> nodes_of() const {
    return {nodes_.begin(), {kinds_.begin(), kinds_.size()}};
  }
  template <Kind... kinds>
  NodesOfKinds<kinds...> nodes_of(const Node* root) const {
    const std::span<const Node* const> row = nodes_in(root);
    return {row.data(), {kinds_.begin() + (row.empty() ? 0 : root->position), row.size()}};
  }

  bool holds(const Node* node) const { return place_of(node) != nullptr; }
  const Node* parent(const Node* node) const {
    const Place* const place = place_of(node);
    return place != nullptr ? place->parent : nullptr;
  }
  // The same, past any type casts around the node.
  const Node* user(const Node* node) const;
  // The statement around the node, or the node itself, that stands directly in a block or a `case`.
  const Node* statement_around(const Node* node) const;
  const Function* function_around(const Node* node) const;
  // What gives `this` its value there: a Function that is no arrow, or a class's field. Null at the top level.
  const Node* this_owner(const Node* node) const;

  // Of an identifier that declares or uses a name. Null for a global, a property's name or a label.
  const Declaration* declaration_of(const Node* identifier) const;
  // Whether the identifier uses a name that nothing here declares.
  bool is_global(const Node* identifier) const;
  // What `name` would refer to if it were written at `node`.
  const Declaration* lookup(std::string_view name, const Node* node) const;
  const NameMap<Declaration*>& top_level() const { return top_->names; }
  // Whether an assignment, `++`, `--` or a loop's head writes to this identifier or member access.
  bool is_written(const Node* node) const;

 private:
  friend class ScopeBuilder;

  struct Scope {
    Scope* outer = nullptr;
    Scope* of_var = nullptr;
    const Function* function = nullptr;
    const Node* this_owner = nullptr;
    NameMap<Declaration*> names;
  };
  struct Place {
    const Node* parent;
    Scope* scope;  // The one around the node.
    Declaration* declaration;
  };

  Place* place_of(const Node* node) const {
    const bool is_own = node != nullptr && node->position < nodes_.size() && nodes_[node->position] == node;
    return is_own ? &places_[node->position] : nullptr;
  }
  static Declaration* find(std::string_view name, const Scope* scope);

  Scope* top_;
  List<const Node*> nodes_;
  List<Place> places_;  // Beside `nodes_`.
  List<char> kinds_;    // Likewise.
};

}  // namespace vtc::js
