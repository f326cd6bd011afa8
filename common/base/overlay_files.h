#pragma once

#include <map>
#include <string>

#include "common/base/file_source.h"

namespace vtc {

// Another source of files, but for some whose text is held here. It must not be changed while it is being read.
class OverlayFiles final : public FileSource {
 public:
  explicit OverlayFiles(const FileSource& base) : base_(&base) {}

  void set(std::string_view path, FileContent content) { held_[absolute(path)] = std::move(content); }
  // Holds the file as it is now, unless it is held already.
  const FileContent& hold(std::string_view path) {
    const auto [entry, is_new] = held_.try_emplace(absolute(path));
    if (is_new) entry->second = base_->read(path);
    return entry->second;
  }

  FileContent read(std::string_view path) const override {
    const FileContent* const content = find(path);
    return content != nullptr ? *content : base_->read(path);
  }
  bool is_file(std::string_view path) const override {
    const FileContent* const content = find(path);
    return (content != nullptr && content->ok()) || base_->is_file(path);
  }
  std::vector<FolderEntry> list(std::string_view folder) const override { return base_->list(folder); }
  std::string absolute(std::string_view path) const override { return base_->absolute(path); }
  std::string real_path(std::string_view path) const override { return base_->real_path(path); }
  YamlAsJson yaml_as_json(std::string_view text) const override { return base_->yaml_as_json(text); }

 private:
  const FileContent* find(std::string_view path) const {
    const auto entry = held_.empty() ? held_.end() : held_.find(absolute(path));
    return entry != held_.end() ? &entry->second : nullptr;
  }

  const FileSource* base_;
  std::map<std::string, FileContent> held_;
};

}  // namespace vtc
