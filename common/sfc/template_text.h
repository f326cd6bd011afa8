#pragma once

#include <optional>
#include <string_view>

#include "common/base/list.h"
#include "common/base/span.h"
#include "common/pug/page.h"
#include "common/sfc/component.h"

namespace vtc::sfc {

// The text that a compiler is given, and the way from its offsets back to the file's.
class TemplateText {
 public:
  TemplateText() = default;
  // A file that is one whole template.
  explicit TemplateText(std::string_view file) : text_(file) {}
  // The component's template block, which must exist. Vue 2's toolchain de-indents it, and both de-indent Pug.
  TemplateText(const Component& component, Arena& arena);
  // A file that is one whole template in Pug.
  static TemplateText of_pug_file(std::string_view file, Arena& arena);
  // What `removed_indent()` would be for that component.
  static std::optional<std::size_t> indent_to_remove(const Component& component);

  std::string_view text() const { return text_; }
  // What was taken off each line. With it, CRLF became LF.
  std::optional<std::size_t> removed_indent() const { return removed_indent_; }
  std::uint32_t file_offset(std::uint32_t offset) const {
    return unindented_to_file(page_ != nullptr ? page_->html.origin_at(offset) : offset);
  }
  Span file_span(Span span) const { return unindented_to_file(page_ != nullptr ? page_->html.origin_of(span) : span); }

  // Null unless the text is the HTML of some Pug.
  const pug::Page* page() const { return page_; }
  // For offsets of the de-indented text, which in Pug is the page's source.
  std::uint32_t unindented_to_file(std::uint32_t offset) const;
  Span unindented_to_file(Span span) const { return {unindented_to_file(span.begin), unindented_to_file(span.end)}; }

 private:
  struct LineStart {
    std::uint32_t in_text;
    std::uint32_t in_block;
  };

  void remove_indent(std::size_t width, Arena& arena);
  void read_pug(Arena& arena);

  std::string_view text_;
  const pug::Page* page_ = nullptr;
  std::uint32_t block_begin_ = 0;
  std::optional<std::size_t> removed_indent_;
  List<LineStart> lines_;  // Empty unless the text was de-indented.
};

}  // namespace vtc::sfc
