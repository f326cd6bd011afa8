#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "analysis/source/origin/origin.h"
#include "analysis/source/unread.h"
#include "common/base/file_source.h"
#include "common/base/name_map.h"
#include "common/sfc/cut.h"

namespace vtc::source {

// Either may be there without the other; with both, a part of the template was not read. Places are in the document.
struct FoundTemplate {
  TemplateOrigin* origin = nullptr;
  std::optional<Unread> unread;

  // Whether what was not read may hold elements.
  bool hides_tags() const;
};

// Finds the HTML of one document's templates, wherever they are written.
class OriginReader {
 public:
  // Without `files`, no other file is found.
  OriginReader(std::string_view path, std::string_view text, const FileSource* files, Arena& arena)
      : path_(path), text_(text), files_(files), arena_(&arena) {}

  // The document's own block, or all of its text if `blocks` is null.
  FoundTemplate read_pug(const sfc::Component* blocks) const;
  FoundTemplate read_src(const sfc::Component& blocks) const;
  // The value of a `template` option. Neither origin nor unread part for a string that is no markup.
  FoundTemplate read_option(const js::Property& option, const js::Scopes& scopes);

 private:
  FoundTemplate read_file(std::string_view request, bool is_pug, Span mention) const;
  FoundTemplate read_by_id(std::string_view selector, Span mention);
  FoundTemplate judge_pug(TemplateOrigin& origin) const;
  void read_pages();
  void read_page(const std::string& path);
  std::string folder() const;

  std::string_view path_;
  std::string_view text_;
  const FileSource* files_;
  Arena* arena_;
  std::optional<NameMap<TemplateOrigin>> in_pages_;  // By id.
};

}  // namespace vtc::source
