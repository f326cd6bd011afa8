#pragma once

#include <string_view>

#include "analysis/source/document.h"
#include "common/base/name_map.h"

namespace vtc::project {

// The documents that were kept when the project was read, so that they need not be read and parsed again.
class KeptDocuments {
 public:
  void add(std::string_view absolute_path, const source::Document& document, Arena& arena) {
    by_path_.add(arena, absolute_path) = &document;
  }

  // As `Document::open` on `path`, which is any spelling of `absolute_path`.
  const source::Document& open(std::string_view absolute_path, std::string_view path, const FileSource& files,
                               html::Delimiters delimiters, Arena& arena) const {
    const source::Document* const* const kept = by_path_.find(absolute_path);
    return kept != nullptr ? (*kept)->borrow(path, arena) : source::Document::open(path, files, delimiters, arena);
  }

 private:
  NameMap<const source::Document*> by_path_;
};

}  // namespace vtc::project
