#pragma once

#include <set>
#include <string>
#include <vector>

#include "migration/audit/finding.h"

// Edits to one text.
namespace vtc::fix {

using Edits = std::vector<audit::Edit>;

// Insertions at one offset keep their order, and come before a replacement that starts there.
void sort_edits(Edits& edits);
// `edits` are sorted.
bool any_overlap(const Edits& edits);

// `edits` are sorted, and lie apart within `text`. New lines take the text's own line ends.
class Rewrite {
 public:
  Rewrite(std::string_view text, const Edits& edits);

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

// The parts of a text that other fixes of this pass edit.
class Claims {
 public:
  // Two replacements may touch. An insertion may touch nothing, since the right order would be unknown.
  bool is_free(Span span) const;
  void claim(Span span) { spans_.emplace(span.begin, span.end); }

 private:
  std::set<std::pair<std::uint32_t, std::uint32_t>> spans_;
};

}  // namespace vtc::fix
