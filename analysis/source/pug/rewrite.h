#pragma once

#include <optional>
#include <span>

#include "analysis/source/edit.h"
#include "common/sfc/template_text.h"

namespace vtc::source {

struct RestatedEdits {
  // Of the file, sorted. One that adds, removes or indents a line covers whole lines, so that no other can slip
  // between.
  List<Edit> edits;
  bool is_near_unread = false;  // Code that is not run lies in the element that changes.
};

// Turns edits of a page's HTML into edits of its Pug. What is not edited stays as it is written.
class PugRewriter {
 public:
  // `text` was cut from `file`, and has a page without an error.
  PugRewriter(std::string_view file, const sfc::TemplateText& text, Arena& arena);

  // `html_edits` are sorted and lie apart. Nothing unless the new Pug reads back as the edited HTML.
  std::optional<RestatedEdits> rewrite(std::span<const Edit> html_edits);

 private:
  std::optional<RestatedEdits> rewrite(const pug::Node& window, std::span<const Edit> html_edits);
  Edit in_file(const Edit& edit) const;

  std::string_view file_;
  sfc::TemplateText text_;
  std::string_view block_indent_;
  const pug::Page* page_;
  Arena* arena_;
  Arena scratch_;
  std::size_t budget_;  // Each call reads its element again, so this keeps many calls linear in the page's size.
};

}  // namespace vtc::source
