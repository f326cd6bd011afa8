#pragma once

#include <optional>
#include <string_view>

#include "analysis/source/document_kind.h"
#include "analysis/source/layout.h"
#include "analysis/source/origin/origin_reader.h"
#include "analysis/source/scripts.h"
#include "analysis/source/stylesheet.h"
#include "analysis/source/template/template.h"
#include "analysis/source/unread.h"
#include "common/base/file_source.h"
#include "common/base/text_index.h"

namespace vtc::source {

// The `template` option of an object in a script, which may or may not be a component.
struct ScriptTemplate {
  const js::Node* options = nullptr;
  FoundTemplate found;
  const Template* markup = nullptr;  // Null if it was not read.
};

// One file: its blocks and, on demand, its template, scripts and stylesheets. Nothing else in the project's analysis
// opens or splits a file. Every span of every part is a byte range of `text()`, or lies past its end, in the
// HTML of a template that has a TemplateOrigin.
//
// A document and its parts live in the arena that it is given, and belong to one thread.
class Document {
 public:
  // It keeps views of `path` and `text`.
  Document(std::string_view path, std::string_view text, html::Delimiters delimiters, Arena& arena);
  // A file that cannot be read gives an empty document whose `refusal()` says why.
  static const Document& open(std::string_view path, const FileSource& files, html::Delimiters delimiters,
                              Arena& arena);
  // The same, where `files` has given the content already.
  static const Document& open(std::string_view path, const FileContent& content, const FileSource& files,
                              html::Delimiters delimiters, Arena& arena);

  // Readies it for `borrow`. False if it cannot be lent, because a template of it has an origin, which goes by path.
  bool prepare_to_lend() const;
  // A copy under another spelling of its path, for any thread. It shares all that has been read so far, and reads the
  // rest into `arena`. The lender must be left alone from then on.
  const Document& borrow(std::string_view path, Arena& arena) const;

  std::string_view path() const { return path_; }
  std::string_view text() const { return text_; }
  DocumentKind kind() const { return kind_; }
  bool takes_template() const { return kind_ == DocumentKind::component || kind_ == DocumentKind::markup; }
  // Null unless it is a .vue file. They are cut as Vue 2 cuts them.
  const sfc::Component* blocks() const { return blocks_; }

  // Never null, but empty where there is no template to read.
  const Template& markup() const;
  // In source order. Their `source` is one text, which begins with that of `markup()`.
  const List<ScriptTemplate>& script_templates() const;
  const ScriptTemplate* template_in(const js::Node* options) const;
  // Null for an offset of `text()`.
  const TemplateOrigin* origin_at(std::uint32_t offset) const;
  // The span of `text()` that stands for any span: where it is written, or else where its template is named.
  Span place_of(Span span) const;
  const Scripts& scripts() const;
  const List<Stylesheet>& stylesheets() const;
  const Layout& layout() const;
  // For searches of `text()`.
  const TextIndex& index() const;

  // Why the file is of no use at all: it cannot be read, its template is never closed, or it passes a limit.
  // `markup()` may find one more.
  const std::optional<Unread>& refusal() const { return refusal_; }
  // A block that is never closed has swallowed the rest of the file, so no edit can know what it touches.
  const std::optional<Unread>& broken_block() const { return broken_block_; }
  // Whether it has, or may have, a template that `markup()` does not show.
  bool hides_template() const;
  // Every part that was not read, in a file without a refusal. It reads the scripts and the template.
  // Those of `script_templates()` are left to whoever knows which are components.
  List<Unread> unread_parts() const;

 private:
  void split();
  void build_script_template(ScriptTemplate& result, std::string_view source) const;
  void refuse(const Diagnostic& limit) const { refusal_ = Unread{limit.message, limit.span}; }

  std::string_view path_;
  std::string_view text_;
  html::Delimiters delimiters_;
  Arena* arena_;
  DocumentKind kind_;
  const sfc::Component* blocks_ = nullptr;
  const FileSource* files_ = nullptr;
  // Why `markup()` is empty, in a file that is meant to have a template. `markup()` may find one.
  mutable std::optional<Unread> skipped_template_;
  std::optional<Unread> broken_block_;
  mutable std::optional<Unread> refusal_;
  mutable const Template* markup_ = nullptr;
  mutable FoundTemplate own_;  // Empty where the template is HTML in this file.
  mutable std::optional<List<ScriptTemplate>> script_templates_;
  mutable const Scripts* scripts_ = nullptr;
  mutable const Layout* layout_ = nullptr;
  mutable const TextIndex* index_ = nullptr;
  mutable std::optional<List<Stylesheet>> stylesheets_;
};

}  // namespace vtc::source
