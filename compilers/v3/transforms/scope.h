#pragma once

#include <string_view>

#include "common/base/name_map.h"
#include "compilers/v3/ast.h"

namespace vtc::v3 {

// The variables that v-for and v-slot have declared around the node being transformed.
class Scope {
 public:
  explicit Scope(Arena& arena) : arena_(&arena) {}

  bool is_empty() const { return declared_ == 0; }

  bool contains(std::string_view name) const {
    if (declared_ == 0 || !declared_names_.may_hold(name)) return false;
    const int* const count = counts_.find(name);
    return count != nullptr && *count > 0;
  }

  // Each takes a name, a parameter list (or null), or the aliases of a loop.
  template <class Names>
  void enter(const Names& names) {
    change(names, 1);
  }
  template <class Names>
  void leave(const Names& names) {
    change(names, -1);
  }

  // Whether anything in or below `node`, which may be null, mentions one of the variables.
  bool is_used_by(const Node* node) const { return declared_ != 0 && mentions_variable(node); }

 private:
  void change(std::string_view name, int step);
  void change(const Expression* parameters, int step);
  void change(const LoopParts& loop, int step);
  bool mentions_variable(const Node* node) const;
  bool mentions_variable(const Expression& expression) const;
  bool mentions_variable(const Element& element) const;
  template <class Child>
  bool mentions_variable(const List<Child*>& nodes) const;

  Arena* arena_;
  NameMap<int> counts_;
  NameFilter declared_names_;
  int declared_ = 0;
};

}  // namespace vtc::v3
