#include "common/js/walk.h"

#include <algorithm>

namespace vtc::js {
namespace {

class ChildCollector {
 public:
  ChildCollector(List<const Node*>& out, Arena& arena) : out_(out), arena_(arena) {}

  template <class... Parts>
  void operator()(const Parts&... parts) {
    (add(parts), ...);
  }

 private:
  void add(const Node* child) {
    if (child != nullptr) out_.push_back(arena_, child);
  }
  template <class T>
  void add(const List<T*>& children) {
    for (const Node* child : children) add(child);
  }

  List<const Node*>& out_;
  Arena& arena_;
};

void collect_statement_children(const Node* node, ChildCollector add) {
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

void collect_children(const Node* node, ChildCollector add) {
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
  collect_statement_children(node, add);
}

}  // namespace

void append_children(const Node& node, List<const Node*>& out, Arena& arena) { collect_children(&node, {out, arena}); }

Walk::Walk(const Node* root, Arena& arena) : arena_(&arena) {
  if (root != nullptr) pending_.push_back(arena, root);
}

const Node* Walk::next() {
  if (current_ != nullptr && !skip_) {
    ancestors_.push_back(*arena_, current_);
    pending_.push_back(*arena_, nullptr);
    const std::size_t first_child = pending_.size();
    append_children(*current_, pending_, *arena_);
    std::reverse(pending_.begin() + first_child, pending_.end());
  }
  skip_ = false;
  current_ = nullptr;
  while (current_ == nullptr && !pending_.empty()) {
    current_ = pending_.back();
    pending_.pop_back();
    if (current_ == nullptr) ancestors_.pop_back();
  }
  return current_;
}

// Patterns only nest in brackets, so the limit on nesting bounds this recursion.
void append_bindings(const Node* pattern, List<const Identifier*>& out, Arena& arena) {
  if (pattern == nullptr) return;
  switch (pattern->kind) {
    case Kind::identifier: out.push_back(arena, as<Identifier>(pattern)); break;
    case Kind::property: append_bindings(as<Property>(pattern)->value, out, arena); break;
    case Kind::default_value: append_bindings(as<Binary>(pattern)->left, out, arena); break;
    case Kind::rest:
    case Kind::parameter_property: append_bindings(as<Wrapper>(pattern)->argument, out, arena); break;
    case Kind::array_pattern:
    case Kind::object_pattern:
      for (const Node* item : as<Collection>(pattern)->items) append_bindings(item, out, arena);
      break;
    default: break;
  }
}

}  // namespace vtc::js
