#pragma once

#include <cstddef>
#include <string_view>

#include "common/base/list.h"

namespace vtc::pug {

// Steps through text that is roughly JavaScript, to find where it ends. Like Pug it knows only brackets, strings,
// comments and regular expressions, so it also takes a whole attribute list.
class CodeCursor {
 public:
  CodeCursor(std::string_view text, std::size_t offset, Arena& arena) : text_(text), offset_(offset), arena_(&arena) {}

  std::size_t offset() const { return offset_; }
  bool at_end() const { return offset_ >= text_.size(); }
  bool has_met_line_comment() const { return has_met_line_comment_; }
  // Passes one byte or, with all that it holds, what that byte opens. False at a bracket that closes nothing open,
  // or if the text ends first.
  bool step();

 private:
  void step_in_code();
  void step_in_template();
  void skip_quoted(char quote);
  void skip_after_slash();

  std::string_view text_;
  std::size_t offset_;
  Arena* arena_;
  List<char> closers_;
  char previous_ = '(';  // The last byte of code that is no space.
  bool has_met_line_comment_ = false;
  bool is_broken_ = false;
};

bool is_punctuation(char byte);

}  // namespace vtc::pug
