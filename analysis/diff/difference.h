#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "common/base/list.h"
#include "common/base/span.h"

namespace vtc::diff {

// Where the versions read one attribute as two kinds of thing, the difference takes the earlier kind.
enum class Kind : std::uint8_t {
  error,
  structure,
  control_flow,
  slot,
  model,
  listener,
  directive,
  key,
  property,
  attribute,
  filter,
  expression,
  text,
  whitespace,
  comment,
  fragment,
  hoisting,
};

inline constexpr std::string_view kind_names[] = {
    "error",     "structure", "control-flow", "slot", "model",      "listener", "directive", "key",      "property",
    "attribute", "filter",    "expression",   "text", "whitespace", "comment",  "fragment",  "hoisting",
};
inline constexpr std::size_t kind_count = std::size(kind_names);
static_assert(kind_count == static_cast<std::size_t>(Kind::hoisting) + 1);

constexpr std::string_view name_of(Kind kind) { return kind_names[static_cast<std::size_t>(kind)]; }

// Spans are byte ranges of the user's file.
struct Difference {
  Kind kind = Kind::structure;
  Span node;            // An element's start tag, a text or a comment.
  Span at;              // The attribute that differs, or else the node.
  std::string_view v2;  // What each version makes of it, as a phrase whose subject is the version.
  std::string_view v3;
};

// In the order of `kind_names`.
struct KindCounts : std::array<std::size_t, kind_count> {
  KindCounts() : array{} {}

  void add(const List<Difference>& differences) {
    for (const Difference& difference : differences) ++(*this)[static_cast<std::size_t>(difference.kind)];
  }
  void add(const KindCounts& other) {
    for (std::size_t kind = 0; kind < kind_count; ++kind) (*this)[kind] += other[kind];
  }
};

}  // namespace vtc::diff
