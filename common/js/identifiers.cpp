#include "common/js/identifiers.h"

#include <algorithm>

#include "common/base/name_map.h"
#include "common/js/children.h"
#include "common/js/scope_bindings.h"

namespace vtc::js {
namespace {

// A node to visit, with what its ancestors say about it. With no node, it marks the end of a scope.
struct PendingNode {
  const Node* node = nullptr;
  const Node* parent = nullptr;
  std::uint32_t outer_bindings = 0;
  bool in_assigned_pattern = false;  // Only patterns lie between the node and an assignment.
  bool in_new = false;
  bool parent_in_object_pattern = false;
};

bool is_plain_member(const Node& node) { return node.kind == Kind::member && !as<Member>(&node)->in_optional_chain; }

bool is_pattern_part(Kind kind) {
  return kind == Kind::property || kind == Kind::array_pattern || kind == Kind::object_pattern ||
         kind == Kind::default_value;
}

// Vue does not look into nodes that only TypeScript has.
bool is_typescript_only(const Node& node) {
  const auto* const member = as<Property>(&node);
  const auto* const function = as<Function>(member != nullptr ? member->value : &node);
  return node.kind == Kind::parameter_property || (function != nullptr && function->body == nullptr);
}

// To Vue, a method's parameters are already in scope in its computed key.
const Node& scope_owner(const Node& node) {
  const auto* const member = as<Property>(&node);
  return member != nullptr && member->computed && is(member->value, Kind::method) ? *member->value : node;
}

bool is_plain_key(const Node* node, const Node* parent) {
  return is(parent, Kind::property) && as<Property>(parent)->key == node && !as<Property>(parent)->computed;
}

bool refers_to_variable(const Identifier& name, const PendingNode& place) {
  const Node* const parent = place.parent;
  if (parent == nullptr) return true;
  if (name.name == "arguments") return false;
  switch (parent->kind) {
    case Kind::member: return as<Member>(parent)->computed || as<Member>(parent)->object == &name;
    case Kind::property:
    case Kind::class_member:
      if (as<Property>(parent)->key == &name) return as<Property>(parent)->computed;
      return !place.parent_in_object_pattern || place.in_assigned_pattern;
    case Kind::array_pattern: return place.in_assigned_pattern;
    case Kind::declarator: return as<Declarator>(parent)->value == &name;
    case Kind::arrow: return as<Function>(parent)->body == &name;
    case Kind::class_expression:
    case Kind::class_declaration: return as<Class>(parent)->base == &name;
    case Kind::function:
    case Kind::function_declaration:
    case Kind::method:
    case Kind::private_name:
    case Kind::meta_property:
    case Kind::labeled:
    case Kind::jump:
    case Kind::catch_clause:
    case Kind::rest: return false;
    default: return true;
  }
}

class IdentifierFinder {
 public:
  explicit IdentifierFinder(Arena& arena) : arena_(arena) {}

  Identifiers run(const Node& root) {
    const Node* const kept = kept_scope(root);
    pending_.reserve(arena_, 8);
    pending_.push_back(arena_, {.node = &root});
    while (!pending_.empty()) {
      const PendingNode next = pending_.back();
      pending_.pop_back();
      if (next.node == nullptr) {
        leave_scope(next.outer_bindings);
      } else if (const auto* name = as<Identifier>(next.node)) {
        record(*name, next);
      } else if (!is_typescript_only(*next.node)) {
        enter_scope(scope_owner(*next.node), next.node == kept);
        push_children(next);
      }
    }
    return found_;
  }

 private:
  // The node whose bindings Vue keeps to the end of the code.
  static const Node* kept_scope(const Node& root) {
    if (root.kind != Kind::program) return &root;
    for (const Node* statement : as<Block>(&root)->statements) {
      if (statement->kind == Kind::directive) continue;
      return statement->kind == Kind::expression_statement ? as<Wrapper>(statement)->argument : nullptr;
    }
    return nullptr;
  }

  void enter_scope(const Node& node, bool is_kept) {
    if (node.kind < Kind::program && as<Function>(&node) == nullptr) return;
    const auto outer = static_cast<std::uint32_t>(bindings_.size());
    append_scope_bindings(node, bindings_, arena_);
    for (std::size_t index = outer; index < bindings_.size(); ++index) {
      const std::string_view name = bindings_[index]->name;
      if (++binding_counts_.at(arena_, name) == 1 && is_kept) found_.root_bindings.push_back(arena_, name);
    }
    if (!is_kept && bindings_.size() > outer) pending_.push_back(arena_, {.outer_bindings = outer});
  }

  void leave_scope(std::size_t outer) {
    for (; bindings_.size() > outer; bindings_.pop_back()) --*binding_counts_.find(bindings_.back()->name);
  }

  void push_children(const PendingNode& place) {
    const Node& node = *place.node;
    PendingNode below{.parent = &node,
                      .in_assigned_pattern =
                          node.kind == Kind::assignment || (place.in_assigned_pattern && is_pattern_part(node.kind)),
                      .in_new = node.kind == Kind::new_expression || (place.in_new && is_plain_member(node)),
                      .parent_in_object_pattern = is(place.parent, Kind::object_pattern)};
    const std::size_t first_child = pending_.size();
    for_each_child(node, [&](const Node* child) {
      if (as<Literal>(child) != nullptr || is_plain_key(child, &node)) return;
      below.node = child;
      // A name with nothing waiting before it need not wait either.
      if (child->kind == Kind::identifier && pending_.size() == first_child)
        return record(*as<Identifier>(child), below);
      pending_.push_back(arena_, below);
    });
    std::reverse(pending_.begin() + first_child, pending_.end());
  }

  void record(const Identifier& name, const PendingNode& place) {
    const Node* const parent = place.parent;
    const int* const count = binding_counts_.find(name.name);
    const auto* const call = as<Call>(parent);
    found_.uses.push_back(
        arena_, {.node = &name,
                 .parent = parent,
                 .is_reference = refers_to_variable(name, place),
                 .is_local = count != nullptr && *count > 0,
                 .is_shorthand = is(parent, Kind::property) && as<Property>(parent)->shorthand,
                 .is_assigned = is(parent, Kind::assignment) && as<Binary>(parent)->left == &name,
                 .is_updated = is(parent, Kind::update),
                 .is_destructured =
                     place.in_assigned_pattern && (is(parent, Kind::property) || is(parent, Kind::array_pattern)),
                 .is_in_new = place.in_new,
                 .is_in_call_or_member =
                     call != nullptr ? !call->in_optional_chain : parent != nullptr && is_plain_member(*parent)});
  }

  Arena& arena_;
  Identifiers found_;
  List<PendingNode> pending_;
  List<const Identifier*> bindings_;  // Of the open scopes, the outermost first.
  NameMap<int> binding_counts_;
};

}  // namespace

Identifiers find_identifiers(const Node& root, Arena& arena) { return IdentifierFinder(arena).run(root); }

}  // namespace vtc::js
