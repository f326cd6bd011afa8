#include "analysis/stages/vue3_fates.h"

namespace vtc::stages::vue3 {

Fate Fates::of(const v3::Node& parsed) const {
  const auto found = by_start_.find(parsed.span.begin);
  return found != by_start_.end() ? found->second : Fate{};
}

Fate& Fates::fate_of(const v3::Node& node) {
  Fate& fate = by_start_[node.span.begin];
  fate.node = &node;
  return fate;
}

void Fates::add_children(const v3::Parent& parent) {
  for (const v3::Node* child : parent.children) add(*child);
}

void Fates::add(const v3::Node& node) {
  if (const auto* chain = v3::node_cast<v3::IfChain>(&node)) {
    for (const v3::IfBranch* branch : chain->branches) {
      Fate& fate = fate_of(*branch->element);
      fate.chain = chain;
      fate.branch = branch;
      add_children(*branch);
    }
  } else if (const auto* repeated = v3::node_cast<v3::ForLoop>(&node)) {
    fate_of(*repeated->element).loop = repeated;
    add_children(*repeated);
  } else if (node.is<v3::Element>()) {
    fate_of(node).is_in_tree = true;
    add_children(node.as<v3::Element>());
  } else if (const auto* call = v3::node_cast<v3::TextCall>(&node)) {
    add_text(*call->content, call);
  } else {
    add_text(node, nullptr);
  }
}

void Fates::add_text(const v3::Node& content, const v3::TextCall* call) {
  const auto* const compound = v3::node_cast<v3::Compound>(&content);
  const auto add_piece = [&](const v3::Node& piece) {
    fate_of(piece) = {.node = &piece, .text_call = call, .compound = compound, .is_in_tree = true};
  };
  if (compound == nullptr) return add_piece(content);
  for (const v3::Node* part : compound->parts) {
    if (!part->is<v3::Raw>()) add_piece(*part);
  }
}

}  // namespace vtc::stages::vue3
