#pragma once

#include <cstdint>
#include <string_view>

#include "analysis/explain/cost.h"
#include "common/base/diagnostic.h"
#include "common/base/list.h"
#include "common/base/obstacle.h"

// What each version reuses between renders, as plain data in an arena. Every Span is a byte range of the file.
namespace vtc::explain {

struct Verdict {
  Treatment treatment = Treatment::absent;
  std::string_view summary;  // In the version's own terms, such as "static root" or "block, TEXT, props hoisted".
  Obstacle obstacle;         // Why it is not hoisted; `reason_text` puts that into words.
  Cost cost;                 // Of the node and all inside it, over every row of the lists around it.
  std::uint64_t copies = 0;  // How many times it is rendered, outside any reused tree.
};

struct Vue2Verdict : Verdict {
  bool is_static = false;
  bool is_static_root = false;
  bool is_static_in_for = false;
};

struct Vue3Verdict : Verdict {
  bool is_cached = false;  // The top of a cached tree.
  bool is_stringified = false;
  bool has_hoisted_props = false;
  bool is_block = false;
  int patch_flag = 0;
  List<std::string_view> patch_flags;      // The names of its bits.
  List<std::string_view> dynamic_props;    // Those that PROPS compares.
  List<std::string_view> cached_handlers;  // Prop names such as `onClick`.
  List<std::uint32_t> dynamic_children;    // Of a block: the nodes that the diff goes straight to.
};

// An element, or a text that is not blank.
struct Node {
  std::string_view tag;  // Empty for a text.
  Span span;
  Span head;     // An element's start tag; a text without the space around it.
  Span end_tag;  // Empty if there is none.
  std::uint32_t depth = 0;
  Vue2Verdict v2;
  Vue3Verdict v3;

  bool is_text() const { return tag.empty(); }
};

struct Explanation {
  List<Node> nodes;  // In source order, so a node comes before all that it holds.
  PerVersion<Cost> cost;
  PerVersion<List<Diagnostic>> errors;  // With errors, the figures describe code that may not run.
  List<std::string_view> assumptions;   // What the costs take for granted in this template, as sentences.
};

// A phrase such as "it has a listener". Empty for `none`.
std::string_view reason_text(StaticReason reason);

}  // namespace vtc::explain
