#pragma once

#include <cassert>
#include <cstdint>

#include "common/base/span.h"

namespace vtc::v3 {

// Up to `text_call` the values are Vue's own `type` numbers.
enum class NodeKind : std::uint8_t {
  root,
  element,
  text,
  comment,
  expression,
  interpolation,
  attribute,
  directive,
  compound,
  if_chain,
  if_branch,
  for_loop,
  text_call,
  // The render tree, in render_tree.h.
  vnode,
  call,
  object,
  default_slot,
  array,
  function,
  conditional,
  cached,
  hoisted,
  memo_loop_body,
  helper_name,
  raw,
};

struct Node {
  NodeKind kind;
  Span span;  // Empty on a node that the compiler made up.

  template <class T>
  bool is() const {
    return kind == T::node_kind;
  }
  template <class T>
  T& as() {
    assert(is<T>());
    return static_cast<T&>(*this);
  }
  template <class T>
  const T& as() const {
    assert(is<T>());
    return static_cast<const T&>(*this);
  }
};

template <NodeKind which, class Base = Node>
struct NodeOf : Base {
  static constexpr NodeKind node_kind = which;
  NodeOf() : Base{} { this->kind = which; }
};

// Null when `node` is null or of another kind.
template <class T>
T* node_cast(Node* node) {
  return node != nullptr && node->is<T>() ? static_cast<T*>(node) : nullptr;
}
template <class T>
const T* node_cast(const Node* node) {
  return node != nullptr && node->is<T>() ? static_cast<const T*>(node) : nullptr;
}

}  // namespace vtc::v3
