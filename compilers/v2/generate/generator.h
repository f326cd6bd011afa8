#pragma once

#include <cstdint>
#include <string_view>

#include "common/base/buffer.h"
#include "compilers/v2/compile.h"
#include "compilers/v2/generate/normalization.h"

namespace vtc::v2 {

// Writes one render function and its static render functions, straight into one buffer.
class Generator {
 public:
  Generator(const Options& options, Arena& arena, Diagnostics& diagnostics, Mappings mappings, std::size_t capacity)
      : options_(options),
        arena_(arena),
        diagnostics_(diagnostics),
        records_mappings_(mappings == Mappings::record),
        out_(arena, capacity) {}

  Code generate(const Element* root);

 private:
  // The wrappers already written around an element. Their order varies: v-once goes inside v-if but outside v-for.
  struct Wrapped {
    bool by_hoisting = false;
    bool by_once = false;
    bool by_loop = false;
    bool by_condition = false;
  };
  using Write = void (Generator::*)(const Element&, Wrapped);

  // How far the output has come.
  struct Mark {
    std::size_t output;
    std::size_t mappings;
  };

  // generator.cpp
  void write_node(const Node& node);
  void write_element(const Element& element, Wrapped wrapped);
  void write_hoisted(const Element& element, Wrapped wrapped);
  void write_once(const Element& element, Wrapped wrapped);
  // Each v-once in a loop repeats the row's key, so only there can the code outgrow the template.
  bool can_repeat(std::size_t size, Span source);
  void write_loop(const Element& element, Wrapped wrapped, Write write_row);
  void write_chain(const Element& element, Wrapped wrapped, Write write_branch, std::string_view otherwise);
  void write_conditional_element(const Element& element, Wrapped wrapped);
  void write_children(const Element& element, std::string_view if_none);
  // Gives the normalization that they need.
  Normalization write_child_array(const Element& element);
  Mark mark() const { return {out_.size(), code_.mappings.size()}; }
  void map(const Node& node, Mark start);
  // Follows the code written between two marks to where it is now.
  void move_mappings(Mark start, Mark end, std::int32_t function, std::size_t new_start);

  // vnode.cpp
  void write_vnode(const Element& element);
  void write_vnode_children(const Element& element);
  void write_data(const Element& element);
  void write_inline_template(const Element& element);
  std::string_view find_setup_binding(const Element& element) const;

  // slots.cpp
  void write_slot_outlet(const Element& element);
  void write_scoped_slots(const Element& element);
  void write_scoped_slot(const Element& content, Wrapped wrapped);

  const Options& options_;
  Arena& arena_;
  Diagnostics& diagnostics_;
  bool records_mappings_;
  Buffer out_;
  Code code_;
  std::uint32_t once_count_ = 0;
  std::size_t repeated_size_ = 0;
  bool is_in_hoisted_pre_ = false;  // Only there is a <template> a real element.
};

}  // namespace vtc::v2
