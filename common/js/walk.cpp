#include "common/js/walk.h"

#include <algorithm>

#include "common/js/children.h"

namespace vtc::js {

void append_children(const Node& node, List<const Node*>& out, Arena& arena) {
  for_each_child(node, [&](const Node* child) { out.push_back(arena, child); });
}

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
