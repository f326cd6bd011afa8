#pragma once

#include <string_view>

#include "common/base/list.h"
#include "common/base/position.h"
#include "common/base/span.h"

namespace vtc {

// Turns byte offsets into positions. It is built on first use, since most files never need it, and a look-up costs
// the same however long the line is. Only LF ends a line, as in Vue.
class LineIndex {
 public:
  LineIndex(Arena& arena, std::string_view text) : arena_(&arena), text_(text) {}

  std::string_view text() const { return text_; }
  // An offset past the end counts as the end.
  Position position(std::uint32_t offset) const;
  std::uint32_t line_count() const;
  // Without its line end. Lines count from 1.
  Span line(std::uint32_t number) const;

 private:
  static constexpr std::uint32_t stride = 128;

  void build() const;
  std::uint32_t utf16_offset(std::uint32_t offset) const;

  Arena* arena_;
  std::string_view text_;
  mutable List<std::uint32_t> line_starts_;
  mutable List<std::uint32_t> utf16_offsets_;  // At every `stride` bytes.
};

}  // namespace vtc
