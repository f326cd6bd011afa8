#include "analysis/explain/node_table.h"

#include <algorithm>

#include "common/base/text.h"

namespace vtc::explain {

NodeTable::NodeTable(const source::Template& written, Arena& arena) : file_(written.source) {
  nodes_.reserve(arena, written.elements.size() + written.texts.size());
  add(written.children, 0, arena);
}

void NodeTable::add(const List<const source::Node*>& siblings, std::uint32_t depth, Arena& arena) {
  for (const source::Node* const sibling : siblings) {
    if (const source::Element* const element = source::as_element(sibling)) {
      nodes_.push_back(arena, {element->tag, element->span, element->start_tag, element->end_tag, depth});
      culprits_.push_back(arena, element->tag_span());
      add(element->children, depth + 1, arena);
    } else if (source::is_content(sibling)) {
      const source::Text& text = *source::as_text(sibling);
      const Span head = span_of(trim(text.content), file_);
      nodes_.push_back(arena, {.span = text.span, .head = head, .depth = depth});
      culprits_.push_back(arena, text.interpolations.empty() ? head : text.interpolations.front().span);
    }
  }
}

Node* NodeTable::find(std::uint32_t offset) const {
  Node* const node = last_node_from(nodes_, offset);
  if (node == nullptr) return nullptr;
  return (node->is_text() ? offset < node->span.end : offset == node->span.begin) ? node : nullptr;
}

Obstacle NodeTable::narrowed(Obstacle obstacle) const {
  const Node* const node = obstacle.reason != StaticReason::none ? find(obstacle.span.begin) : nullptr;
  if (node != nullptr && (!node->is_text() || obstacle.span.contains(node->head)))
    obstacle.span = culprits_[index_of(*node)];
  return obstacle;
}

Node* last_node_from(const List<Node>& nodes, std::uint32_t offset) {
  Node* const after = std::partition_point(nodes.begin(), nodes.end(),
                                           [offset](const Node& node) { return node.span.begin <= offset; });
  return after != nodes.begin() ? after - 1 : nullptr;
}

}  // namespace vtc::explain
