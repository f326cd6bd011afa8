#include "common/base/line_index.h"

#include <algorithm>

#include "common/base/scan.h"
#include "common/base/text.h"

namespace vtc {

Position LineIndex::position(std::uint32_t offset) const {
  const Count before = count_before(std::min(offset, static_cast<std::uint32_t>(text_.size())));
  return {before.line_feeds + 1, before.units - count_before(before.line_begin).units + 1, before.units};
}

std::uint32_t LineIndex::line_count() const {
  list_lines();
  return static_cast<std::uint32_t>(line_starts_.size());
}

Span LineIndex::line(std::uint32_t number) const {
  if (number == line_count()) return make_span(line_starts_.back(), text_.size());
  Span span{line_starts_[number - 1], line_starts_[number] - 1};
  if (span.in(text_).ends_with('\r')) --span.end;
  return span;
}

void LineIndex::list_lines() const {
  if (!line_starts_.empty()) return;
  for (std::size_t start = 0; start <= text_.size(); start = AnyOf<'\n'>::find(text_, start) + 1) {
    line_starts_.push_back(*arena_, static_cast<std::uint32_t>(start));
  }
}

LineIndex::Count LineIndex::count_before(std::uint32_t offset) const {
  if (counts_.empty()) {
    counts_.reserve(*arena_, text_.size() / stride + 1);
    counts_.push_back(*arena_, {});
  }
  while (counts_.size() <= offset / stride) {
    const auto end = static_cast<std::uint32_t>(counts_.size() * stride);
    counts_.push_back(*arena_, count_on(counts_.back(), end - stride, end));
  }
  return count_on(counts_[offset / stride], offset - offset % stride, offset);
}

// Lines have any length, so nothing here branches on where they end. The bytes are at most `stride`.
LineIndex::Count LineIndex::count_on(Count count, std::uint32_t from, std::uint32_t to) const {
  Chunk line_feeds{};
  Chunk extra_units{};
  const auto add = [&](Chunk chunk, std::uint32_t at) {
    line_feeds -= chunk == '\n';
    extra_units += utf16_units_less_one(chunk);
    const auto after_last = static_cast<std::uint32_t>(std::bit_width(AnyOf<'\n'>::match(chunk)));
    count.line_begin = std::max(count.line_begin, (at + after_last) * std::uint32_t{after_last != 0});
  };
  std::uint32_t at = from;
  for (; at + chunk_size <= to; at += chunk_size) add(load_bytes<Chunk>(text_.data() + at), at);
  if (at != to) add(load_padded(text_.data() + at, to - at), at);
  constexpr signed char bias = stride / chunk_size;
  count.line_feeds += sum_of_lanes(line_feeds);
  count.units += to - from + sum_of_lanes(extra_units + bias) - stride;
  return count;
}

}  // namespace vtc
