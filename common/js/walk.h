#pragma once

#include "common/js/ast.h"

namespace vtc::js {

// Appends the children of `node` in source order, without nulls.
void append_children(const Node& node, List<const Node*>& out, Arena& arena);

// Visits a tree in source order, parents first, without recursion:
//   for (Walk walk(root, arena); const Node* node = walk.next();) ...
class Walk {
 public:
  Walk(const Node* root, Arena& arena);

  // Null at the end.
  const Node* next();
  // Leaves out what is below the node that `next` last gave.
  void skip_children() { skip_ = true; }
  // Of the node that `next` last gave, the root first.
  const List<const Node*>& ancestors() const { return ancestors_; }
  const Node* parent() const { return ancestors_.empty() ? nullptr : ancestors_.back(); }

 private:
  Arena* arena_;
  List<const Node*> pending_;  // A null marks the end of a node's children.
  List<const Node*> ancestors_;
  const Node* current_ = nullptr;
  bool skip_ = false;
};

// Appends the identifiers that a pattern or parameter binds.
void append_bindings(const Node* pattern, List<const Identifier*>& out, Arena& arena);

}  // namespace vtc::js
