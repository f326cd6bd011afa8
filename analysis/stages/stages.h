#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "common/base/diagnostic.h"
#include "compilers/v2/options.h"
#include "compilers/v3/options.h"

// A template's tree as it grows through one compiler's passes. Spans are byte ranges of the template.
namespace vtc::stages {

struct Stage {
  std::string_view name;  // Vue's own name for the pass.
  std::string_view summary;
};

using StageIndex = std::uint8_t;
inline constexpr StageIndex never = 0xFF;

// What a stage wrote on a node.
struct Note {
  StageIndex stage = 0;
  std::string_view text;
};

// A node that is in the tree from the stage `since` and gone at `until`. Without it, what it holds moves up a level.
struct Row {
  std::string_view type;
  std::string_view label;
  Span span;
  std::uint32_t depth = 0;
  StageIndex since = 0;
  StageIndex until = never;
  List<Note> notes;
};

struct History {
  std::span<const Stage> stages;
  List<Row> rows;  // In source order, a node before all that it holds.
};

// After a refusal the result must not be used.
History trace(std::string_view source, const v2::Options& options, Arena& arena, Diagnostics& diagnostics);
// Vue 3 runs its transforms in one traversal, so no tree exists between two of them. A stage here is the parsed tree
// with what that transform, and those listed before it, left on the finished one.
History trace(std::string_view source, const v3::Options& options, Arena& arena, Diagnostics& diagnostics);

// The rows of the tree after one stage, with their depths in that tree and without the notes of later stages.
List<Row> tree_after(const History& history, StageIndex stage, Arena& arena);
bool changes_tree(const History& history, StageIndex stage);

}  // namespace vtc::stages
