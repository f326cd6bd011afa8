#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "analysis/source/origin/string_template.h"
#include "analysis/source/pug/rewrite.h"

namespace vtc::source {

// A template that is not HTML in its own file's text: Pug, a string, or another file. Its HTML is put after the end of
// that text, so rules read and edit it like any other. This leads back from there.
struct TemplateOrigin {
  std::string_view html;
  Span mention;           // What names or holds the template in the document.
  std::string_view file;  // Absolute. Empty if it is written in the document itself.
  std::string_view file_text;
  sfc::TemplateText cut;  // Of `file_text`, unless it is a string.
  const StringTemplate* string = nullptr;
  std::uint32_t begin = 0;  // Of the HTML in `Template::source`.

  Span span() const { return make_span(begin, begin + html.size()); }
  // From `Template::source` to `file_text`.
  Span locate(Span in_source) const;
  // The same where that is the document's own text; otherwise the mention.
  Span locate_in_document(Span in_source) const { return file.empty() ? locate(in_source) : mention; }
};

// Turns edits of an origin's HTML into edits of `file_text`.
class OriginEditor {
 public:
  OriginEditor(const TemplateOrigin& origin, Arena& arena);

  // `edits` are sorted. Nothing if they cannot be written there.
  std::optional<RestatedEdits> restate(std::span<const Edit> edits);

 private:
  const TemplateOrigin* origin_;
  Arena* arena_;
  std::optional<PugRewriter> pug_;
};

}  // namespace vtc::source
