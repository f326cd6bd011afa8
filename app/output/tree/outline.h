#pragma once

#include <string_view>

#include "app/output/overfull.h"
#include "app/output/text_writer.h"
#include "common/base/line_index.h"
#include "common/sfc/template_text.h"

namespace vtc::output {

// The template that a tree's spans point into, and the file that its positions are given in.
struct TreeSource {
  const sfc::TemplateText& source;
  const LineIndex& lines;
  Arena& arena;  // For text that a writer puts together.

  Position position(std::uint32_t offset) const { return lines.position(source.file_offset(offset)); }
};

// A tree for a person, a node a line:
//   1:1    Element div
//   1:6    │ Text "a"
class Outline {
 public:
  Outline(TextWriter& out, TreeSource source) : out_(&out), source_(source) {}

  // Starts a line with the position of `offset` and the node's kind. Each call below adds a word to it.
  Outline& node(std::uint32_t offset, std::string_view kind);
  // A tag's or an attribute's name.
  Outline& name(std::string_view text);
  Outline& code(std::string_view text);
  Outline& quoted(std::string_view text);
  // What the compiler concluded, such as `static`.
  Outline& note(std::string_view text);
  // For what the calls above do not cover.
  TextWriter& out() { return *out_; }
  void end_line() { *out_ << '\n'; }

  // The lines that `write` adds lie one level deeper.
  template <class Write>
  void nest(Write write) {
    ++depth_;
    write();
    --depth_;
  }

  bool is_overfull() const { return output::is_overfull(out_->buffer()); }

 private:
  TextWriter* out_;
  TreeSource source_;
  std::size_t depth_ = 0;
};

}  // namespace vtc::output
