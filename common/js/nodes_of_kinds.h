#pragma once

#include <string_view>

#include "common/base/scan.h"
#include "common/js/ast.h"

namespace vtc::js {

// Those among a row of nodes that have one of the kinds, for a loop. It searches a copy of their kinds, a byte each,
// and so never visits the others.
template <Kind... kinds>
class NodesOfKinds {
 public:
  NodesOfKinds(const Node* const* nodes, std::string_view all_kinds) : nodes_(nodes), all_kinds_(all_kinds) {
    move_to(0);
  }

  NodesOfKinds begin() const { return *this; }
  std::size_t end() const { return all_kinds_.size(); }
  bool operator!=(std::size_t index) const { return index_ != index; }
  const Node* operator*() const { return nodes_[index_]; }
  void operator++() { move_to(index_ + 1); }

 private:
  void move_to(std::size_t from) { index_ = AnyOf<static_cast<char>(kinds)...>::find(all_kinds_, from); }

  const Node* const* nodes_;
  std::string_view all_kinds_;
  std::size_t index_ = 0;
};

}  // namespace vtc::js
