#pragma once

#include "analysis/explain/explanation.h"
#include "analysis/source/template/template.h"

namespace vtc::explain {

// The elements and texts as they were written. The two compilers' nodes meet here, by where they start in the file.
class NodeTable {
 public:
  NodeTable(const source::Template& written, Arena& arena);

  const List<Node>& nodes() const { return nodes_; }
  // The element that starts at `offset` or the text that holds it. Null for anything else, such as blank text.
  Node* find(std::uint32_t offset) const;
  std::uint32_t index_of(const Node& node) const { return static_cast<std::uint32_t>(&node - nodes_.begin()); }
  // A compiler may blame a whole element or text. This leaves the tag's name, or the first interpolation.
  Obstacle narrowed(Obstacle obstacle) const;

 private:
  void add(const List<const source::Node*>& siblings, std::uint32_t depth, Arena& arena);

  std::string_view file_;
  List<Node> nodes_;
  List<Span> culprits_;  // By node.
};

// The last of `nodes` that starts at or before `offset`, or null.
Node* last_node_from(const List<Node>& nodes, std::uint32_t offset);

}  // namespace vtc::explain
