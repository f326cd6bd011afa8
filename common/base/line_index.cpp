#include "common/base/line_index.h"

#include <algorithm>

#include "common/base/scan.h"
#include "common/base/text.h"

namespace vtc {

Position LineIndex::position(std::uint32_t offset) const {
  build();
  offset = std::min(offset, static_cast<std::uint32_t>(text_.size()));
  const std::uint32_t* const next_line = std::upper_bound(line_starts_.begin(), line_starts_.end(), offset);
  const std::uint32_t units = utf16_offset(offset);
  return {static_cast<std::uint32_t>(next_line - line_starts_.begin()), units - utf16_offset(next_line[-1]) + 1, units};
}

std::uint32_t LineIndex::line_count() const {
  build();
  return static_cast<std::uint32_t>(line_starts_.size());
}

Span LineIndex::line(std::uint32_t number) const {
  if (number == line_count()) return make_span(line_starts_.back(), text_.size());
  Span span{line_starts_[number - 1], line_starts_[number] - 1};
  if (span.in(text_).ends_with('\r')) --span.end;
  return span;
}

void LineIndex::build() const {
  if (!line_starts_.empty()) return;
  for (std::size_t start = 0; start <= text_.size(); start = AnyOf<'\n'>::find(text_, start) + 1) {
    line_starts_.push_back(*arena_, static_cast<std::uint32_t>(start));
  }
  utf16_offsets_.reserve(*arena_, text_.size() / stride + 1);
  std::size_t units = 0;
  for (std::size_t start = 0; start <= text_.size(); start += stride) {
    utf16_offsets_.push_back(*arena_, static_cast<std::uint32_t>(units));
    units += utf16_length(text_.substr(start, stride));
  }
}

std::uint32_t LineIndex::utf16_offset(std::uint32_t offset) const {
  const std::uint32_t rest = offset % stride;
  return utf16_offsets_[offset / stride] + static_cast<std::uint32_t>(utf16_length(text_.substr(offset - rest, rest)));
}

}  // namespace vtc
