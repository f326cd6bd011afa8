#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/span.h"

// Changes to a file's text, for the audit's fixes and the optimizer's rewrites alike.
namespace vtc::source {

struct Edit {
  std::string_view file;  // Empty where only one file is in question.
  Span span;
  std::string_view text;
};

// Insertions at one offset keep their order, and come before a replacement that starts there.
void sort_edits(std::span<Edit> edits);
// `edits` are sorted.
bool any_overlap(std::span<const Edit> edits);

// `edits` are sorted, and lie apart within `text`. New lines take the text's own line ends.
class EditedText {
 public:
  EditedText(std::string_view text, std::span<const Edit> edits);

  std::string take_text() { return std::move(text_); }
  // Where an offset of the new text was in the old one. All that an edit wrote was at the edit's start.
  std::uint32_t old_offset(std::uint32_t new_offset) const;
  // The start of the edit that replaced this offset of the old text; otherwise the offset itself.
  std::uint32_t anchor(std::uint32_t old_offset) const;

 private:
  struct Move {
    Span before;
    Span after;
  };

  std::string text_;
  std::vector<Move> moves_;
};

}  // namespace vtc::source
