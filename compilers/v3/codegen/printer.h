#pragma once

#include <string_view>

#include "common/base/buffer.h"
#include "compilers/v3/codegen/source_map.h"
#include "compilers/v3/render_tree.h"

namespace vtc::v3 {

// Prints a render tree with Vue's layout.
class Printer {
 public:
  // `map` may be null.
  Printer(Arena& arena, std::size_t capacity, Diagnostics& diagnostics, SourceMap* map)
      : out_(arena, capacity), diagnostics_(diagnostics), map_(map) {}

  Buffer& out() { return out_; }
  void print(const Node& node) {
    if (map_ != nullptr) return print_with_origin(node);
    // Half of all nodes are one of these two, which are not worth the jump through a table.
    if (node.is<Expression>()) return print_expression(node.as<Expression>());
    if (!node.is<Raw>()) return print_node(node);
    out_ << node.as<Raw>().code;
  }
  // A value at module level, whose calls a bundler may drop if nothing uses it.
  void print_pure(const Node& node);

  void new_line();
  void indent() {
    ++depth_;
    new_line();
  }
  void outdent() {
    --depth_;
    new_line();
  }

 private:
  // Only a map has a use for it.
  std::uint32_t offset() const { return map_ != nullptr ? static_cast<std::uint32_t>(out_.size()) : 0; }
  // Maps what was printed since `begin` to the node.
  void map_since(std::uint32_t begin, const Node& node, std::string_view name = {}) {
    if (map_ != nullptr) map_->add(node.span, {begin, offset()}, name);
  }

  void new_line_after(OptionalByte mark);
  void new_line_with_care(OptionalByte mark);
  void print_with_origin(const Node& node);
  void print_node(const Node& node);
  void print_element(const Element& element);
  void print_expression(const Expression& expression);
  void print_callee(Helper callee, const Node& node);
  void print_call(const Call& call);
  void print_vnode(const VNode& vnode);
  void print_vnode_arguments(const VNode& vnode);
  void print_list(const List<Node*>& nodes);
  void print_array(const Array& array);
  void print_computed_key(const Node& key);
  void print_property(const Property& property);
  // In two parts, each of which is copied without a branch on its size.
  void print_line(std::string_view line) {
    const std::size_t cut = std::min(line.size(), window_size);
    out_.append(make_span(0, cut).in(line), make_span(cut, line.size()).in(line));
  }
  void print_child(const Node& node);
  void print_object(const Object& object);
  void print_default_slot(const DefaultSlot& slot);
  void print_function(const Function& function);
  void print_conditional(const Conditional& first);
  void print_cached(const Cached& cached);
  void print_memo_loop_body(const MemoLoopBody& body);

  Buffer out_;
  Diagnostics& diagnostics_;
  SourceMap* map_;
  std::size_t depth_ = 0;
  bool is_pure_ = false;
};

}  // namespace vtc::v3
