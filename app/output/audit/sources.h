#pragma once

#include "common/base/file_source.h"
#include "common/base/line_index.h"
#include "common/base/name_map.h"

namespace vtc::output {

// The audit keeps no texts, so a writer reads the few that it needs again, each once.
class Sources {
 public:
  Sources(const FileSource& files, Arena& arena) : files_(&files), arena_(&arena) {}

  // Of an empty text if the file can no longer be read. `path` must outlive this.
  const LineIndex& lines(std::string_view path) {
    const LineIndex*& known = by_path_.at(*arena_, path);
    if (known == nullptr) known = arena_->make<LineIndex>(*arena_, arena_->copy(files_->read(path).text));
    return *known;
  }

 private:
  const FileSource* files_;
  Arena* arena_;
  NameMap<const LineIndex*> by_path_;
};

}  // namespace vtc::output
