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

  // What lies before an offset.
  struct Count {
    std::uint32_t line_feeds = 0;
    std::uint32_t units = 0;       // Of UTF-16.
    std::uint32_t line_begin = 0;  // In bytes.
  };

  Count count_before(std::uint32_t offset) const;
  Count count_on(Count count, std::uint32_t from, std::uint32_t to) const;
  void list_lines() const;

  Arena* arena_;
  std::string_view text_;
  mutable List<Count> counts_;  // At every `stride` bytes, as far as has been asked.
  mutable List<std::uint32_t> line_starts_;
};

}  // namespace vtc
