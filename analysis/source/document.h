#pragma once

#include <optional>
#include <string_view>

#include "analysis/source/document_kind.h"
#include "analysis/source/layout.h"
#include "analysis/source/scripts.h"
#include "analysis/source/stylesheet.h"
#include "analysis/source/template/template.h"
#include "analysis/source/unread.h"
#include "common/base/file_source.h"

namespace vtc::source {

// One file: its blocks and, on demand, its template, scripts and stylesheets. Nothing else in the project's analysis
// opens or splits a file. Every span of every part is a byte range of `text()`.
//
// A document and its parts live in the arena that it is given, and belong to one thread.
class Document {
 public:
  // It keeps views of `path` and `text`.
  Document(std::string_view path, std::string_view text, html::Delimiters delimiters, Arena& arena);
  // A file that cannot be read gives an empty document whose `refusal()` says why.
  static const Document& open(std::string_view path, const FileSource& files, html::Delimiters delimiters,
                              Arena& arena);

  std::string_view path() const { return path_; }
  std::string_view text() const { return text_; }
  DocumentKind kind() const { return kind_; }
  bool takes_template() const { return kind_ == DocumentKind::component || kind_ == DocumentKind::markup; }
  // Null unless it is a .vue file. They are cut as Vue 2 cuts them.
  const sfc::Component* blocks() const { return blocks_; }

  // Never null, but empty where there is no template to read.
  const Template& markup() const;
  const Scripts& scripts() const;
  const List<Stylesheet>& stylesheets() const;
  const Layout& layout() const;

  // Why the file is of no use at all: it cannot be read, its template is never closed, or it passes a limit.
  // `markup()` may find one more.
  const std::optional<Unread>& refusal() const { return refusal_; }
  // Why `markup()` is empty, in a file that is meant to have a template.
  const std::optional<Unread>& skipped_template() const { return skipped_template_; }
  // A block that is never closed has swallowed the rest of the file, so no edit can know what it touches.
  const std::optional<Unread>& broken_block() const { return broken_block_; }
  // Whether it has, or may have, a template that `markup()` does not show.
  bool hides_template() const;
  // Every part that was not read, in a file without a refusal. It reads the scripts.
  List<Unread> unread_parts() const;

 private:
  void split();
  void refuse(const Diagnostic& limit) const { refusal_ = Unread{limit.message, limit.span}; }

  std::string_view path_;
  std::string_view text_;
  html::Delimiters delimiters_;
  Arena* arena_;
  DocumentKind kind_;
  const sfc::Component* blocks_ = nullptr;
  std::optional<Unread> skipped_template_;
  std::optional<Unread> broken_block_;
  mutable std::optional<Unread> refusal_;
  mutable const Template* markup_ = nullptr;
  mutable const Scripts* scripts_ = nullptr;
  mutable const Layout* layout_ = nullptr;
  mutable std::optional<List<Stylesheet>> stylesheets_;
};

}  // namespace vtc::source
