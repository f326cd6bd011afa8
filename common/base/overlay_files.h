#pragma once

#include <algorithm>
#include <map>
#include <string>

#include "common/base/file_source.h"
#include "common/base/paths.h"

namespace vtc {

// Another source of files, but for some whose text is held here. It must not be changed while it is being read.
class OverlayFiles final : public FileSource {
 public:
  explicit OverlayFiles(const FileSource& base) : base_(&base) {}

  void set(std::string_view path, FileContent content) { held_[absolute(path)] = std::move(content); }
  // The same for a file that the other source lacks, and that its folder now lists.
  void add(std::string_view path, FileContent content) {
    const std::string place = absolute(path);
    added_.emplace(parent_folder(place), file_name(place));
    held_[place] = std::move(content);
  }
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
  bool may_be_folder(std::string_view path) const override { return !added_.empty() || base_->may_be_folder(path); }
  std::vector<FolderEntry> list(std::string_view folder) const override {
    std::vector<FolderEntry> entries = base_->list(folder);
    if (added_.empty()) return entries;
    const auto is_before = [](const FolderEntry& entry, const std::string& name) { return entry.name < name; };
    for (auto [added, end] = added_.equal_range(absolute(folder)); added != end; ++added)
      entries.insert(std::lower_bound(entries.begin(), entries.end(), added->second, is_before), {added->second});
    return entries;
  }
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
  std::multimap<std::string, std::string> added_;  // Names by folder.
};

}  // namespace vtc
