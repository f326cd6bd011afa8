#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "vtc/options.h"
#include "vtc/source.h"

namespace vtc::api_1 {

// The virtual nodes of one re-render.
struct RenderCost {
  std::uint64_t created = 0;
  std::uint64_t patched = 0;  // Compared with the node of the render before.

  // Counts stop at 2^53 - 1, which nested lists can pass. The true count is then unknown.
  bool overflowed() const {
    constexpr std::uint64_t largest = (std::uint64_t{1} << 53) - 1;
    return created >= largest || patched >= largest;
  }

  friend bool operator==(const RenderCost&, const RenderCost&) = default;
};

// What a re-render does with a node itself, whatever it does with the node's children.
enum class Treatment {
  absent,   // This version makes nothing of it.
  reused,   // Neither created nor compared.
  rebuilt,  // Created again, but never compared.
  patched,  // Created again and compared.
};

// What keeps a node from being hoisted or cached.
struct HoistingObstacle {
  std::string code;  // Such as `listener`.
  std::string message;
  Range range;
};

struct NodeVerdict {
  Treatment treatment = Treatment::absent;
  std::string summary;  // In the version's own terms, such as "static root".
  RenderCost cost;      // Of the node and all inside it, over every row of the lists around it.
  std::optional<HoistingObstacle> obstacle;
};

// An element, or a text that is not blank.
struct ExplainedNode {
  std::string tag;  // Empty for a text.
  Range range;
  std::uint32_t depth = 0;
  NodeVerdict v2;
  NodeVerdict v3;
};

struct ExplainOptions {
  CompilerOptions compilers;
  std::uint32_t items = 3;      // The length of every list that the template does not spell out.
  bool conditions_hold = true;  // What every v-if and v-else-if that is not a constant comes to.
};

struct ExplainResult {
  Outcome outcome;
  RenderCost v2;
  RenderCost v3;
  std::vector<ExplainedNode> nodes;      // In source order.
  std::vector<std::string> assumptions;  // What the costs take for granted in this template.
  bool has_errors = false;               // If so, the figures describe code that may not run.
};

// What each version hoists, why not the rest, and the cost of one re-render.
ExplainResult explain(const SourceFile& file, const ExplainOptions& options = {});

}  // namespace vtc::api_1
