#include "api/memory_project.h"

#include "analysis/project/layout/file_kinds.h"
#include "common/base/encoding.h"
#include "common/base/paths.h"
#include "common/base/utf8.h"
#include "common/sfc/cut.h"

namespace vtc::api {

MemoryProject::MemoryProject(const std::vector<SourceFile>& files) {
  for (const SourceFile& file : files) {
    const auto [entry, is_new] = files_.emplace(absolute(file.path), &file);
    if (!is_new) continue;
    const project::FileKind kind = project::kind_of_file(file.path);
    if (sfc::is_template_path(file.path) || kind == project::FileKind::script || kind == project::FileKind::stylesheet)
      sources_.push_back(file.path);
    for (std::string_view path = entry->first; path != "/"; path = parent_folder(path)) {
      folders_[std::string(parent_folder(path))].emplace(file_name(path), path != entry->first);
    }
  }
}

SourceFile MemoryProject::with_text(std::string_view path, std::string_view text) const {
  const auto found = files_.find(absolute(path));
  if (found == files_.end()) return {std::string(path), std::string(text)};
  const SourceFile& given = *found->second;
  return {given.path, std::string(given.text.starts_with(byte_order_mark) ? byte_order_mark : "").append(text)};
}

FileContent MemoryProject::read(std::string_view path) const {
  const auto found = files_.find(absolute(path));
  if (found == files_.end()) return {.refusal = "the file is not among those given"};
  Arena arena;
  const DecodedFile file = decode_file(found->second->text, arena);
  return {std::string(file.text), std::string(file.refusal)};
}

bool MemoryProject::is_file(std::string_view path) const { return files_.contains(absolute(path)); }

std::vector<FolderEntry> MemoryProject::list(std::string_view folder) const {
  std::vector<FolderEntry> entries;
  if (const auto found = folders_.find(absolute(folder)); found != folders_.end()) {
    for (const auto& [name, is_folder] : found->second) entries.push_back({name, is_folder});
  }
  return entries;
}

std::string MemoryProject::absolute(std::string_view path) const { return absolute_path("/", path); }

}  // namespace vtc::api
