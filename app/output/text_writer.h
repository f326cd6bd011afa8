#pragma once

#include <concepts>
#include <cstdint>
#include <string_view>

#include "common/base/buffer.h"

namespace vtc::output {

enum class Style : std::uint8_t { plain, bold, dim, red, yellow, green, blue, magenta, cyan };

// Text for a person at a terminal. Control characters, which could move the cursor or forge a line, are shown as
// escapes, so anything from a user's file is safe to pass.
class TextWriter {
 public:
  TextWriter(Arena& arena, bool coloured) : arena_(&arena), out_(arena), coloured_(coloured) {}

  // Keeps line ends and tabs.
  TextWriter& operator<<(std::string_view text);
  TextWriter& operator<<(char byte) { return *this << std::string_view(&byte, 1); }
  template <std::integral Integer>
  TextWriter& operator<<(Integer number) requires(sizeof(Integer) > 1) {
    out_ << number;
    return *this;
  }

  // Stays on one line: line ends and tabs are escaped too. For names, messages and snippets.
  TextWriter& inline_text(std::string_view text, Style style = Style::plain);
  // "1 file", "2 files".
  TextWriter& count(std::size_t number, std::string_view noun);
  TextWriter& repeat(char byte, std::size_t count);
  // Breaks at spaces to fit `width` columns, indents every line, and ends the last.
  TextWriter& paragraph(std::string_view text, std::size_t indent, std::size_t width = 100);

  // Applies until the next call.
  TextWriter& style(Style style);

  Arena& arena() const { return *arena_; }
  // For formats that do their own escaping.
  Buffer& buffer() { return out_; }
  std::string_view view() const { return out_.view(); }

 private:
  void append_visibly(std::string_view text, bool keep_layout);

  Arena* arena_;
  Buffer out_;
  bool coloured_;
  Style style_ = Style::plain;
};

// The terminal columns that `inline_text` takes for `text`, which is valid UTF-8.
std::size_t display_width(std::string_view text);

}  // namespace vtc::output
