#pragma once

#include <optional>
#include <string_view>

#include "common/base/list.h"
#include "common/base/span.h"
#include "common/sfc/component.h"

namespace vtc::sfc {

// The text that a compiler is given, and the way from its offsets back to the file's.
class TemplateText {
 public:
  // A file that is one whole template.
  explicit TemplateText(std::string_view file = {}) : text_(file) {}
  // The component's template block, which must exist. Vue 2's toolchain de-indents it.
  TemplateText(const Component& component, Arena& arena);

  std::string_view text() const { return text_; }
  // What was taken off each line. With it, CRLF became LF.
  std::optional<std::size_t> removed_indent() const { return removed_indent_; }
  std::uint32_t file_offset(std::uint32_t offset) const;
  Span file_span(Span span) const { return {file_offset(span.begin), file_offset(span.end)}; }

 private:
  struct LineStart {
    std::uint32_t in_text;
    std::uint32_t in_block;
  };

  void remove_indent(std::size_t width, Arena& arena);

  std::string_view text_;
  std::uint32_t block_begin_ = 0;
  std::optional<std::size_t> removed_indent_;
  List<LineStart> lines_;  // Empty unless the text was de-indented.
};

}  // namespace vtc::sfc
