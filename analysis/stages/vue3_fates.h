#pragma once

#include <cstdint>
#include <unordered_map>

#include "compilers/v3/render_tree.h"

namespace vtc::stages::vue3 {

// What the transforms made of one parsed node. A member is null where it does not apply.
struct Fate {
  const v3::Node* node = nullptr;
  const v3::IfChain* chain = nullptr;  // The nodes that now hold it, from the outside in.
  const v3::IfBranch* branch = nullptr;
  const v3::ForLoop* loop = nullptr;
  const v3::TextCall* text_call = nullptr;
  const v3::Compound* compound = nullptr;
  bool is_in_tree = false;  // False for a `<template>` that a branch or loop has replaced.
};

// Finds the nodes of a transformed tree by where they start in the source.
class Fates {
 public:
  explicit Fates(const v3::Root& root) { add_children(root); }

  // Empty for a node that was dropped.
  Fate of(const v3::Node& parsed) const;

 private:
  void add_children(const v3::Parent& parent);
  void add(const v3::Node& node);
  void add_text(const v3::Node& content, const v3::TextCall* call);
  Fate& fate_of(const v3::Node& node);

  std::unordered_map<std::uint32_t, Fate> by_start_;
};

}  // namespace vtc::stages::vue3
