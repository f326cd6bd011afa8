#include "analysis/project/layout/workspace.h"

#include <set>

#include "analysis/project/layout/json_tree.h"
#include "analysis/project/layout/wildcard.h"
#include "common/base/paths.h"
#include "common/base/text.h"

namespace vtc::project {
namespace {

using Folders = std::set<std::string>;

// The folders that one segment of a glob leads to from `folders`.
Folders step_into(const Folders& folders, std::string_view segment, const FileSource& files) {
  const bool is_any_depth = segment == "**";
  Folders reached = is_any_depth ? folders : Folders();
  std::vector<std::string> pending(folders.begin(), folders.end());
  while (!pending.empty()) {
    const std::string folder = std::move(pending.back());
    pending.pop_back();
    if (!contains(segment, '*')) {
      reached.insert(absolute_path(folder, segment));
      continue;
    }
    for (const FolderEntry& entry : files.list(folder)) {
      if (!entry.is_folder || entry.name == "node_modules" || entry.name.starts_with('.')) continue;
      if (!is_any_depth && !match_wildcard(segment, entry.name)) continue;
      const auto [path, is_new] = reached.insert(join_path(folder, entry.name));
      if (is_any_depth && is_new) pending.push_back(*path);
    }
  }
  return reached;
}

Folders folders_matching(const std::vector<std::string_view>& globs, std::string_view root, const FileSource& files) {
  Folders included;
  Folders excluded;
  for (std::string_view glob : globs) {
    const bool excludes = glob.starts_with('!');
    glob.remove_prefix(excludes ? 1 : 0);
    Folders reached{std::string(root)};
    while (!glob.empty()) {
      const std::string_view segment = glob.substr(0, glob.find('/'));
      glob.remove_prefix(std::min(segment.size() + 1, glob.size()));
      reached = step_into(reached, segment, files);
    }
    (excludes ? excluded : included).merge(reached);
  }
  for (const std::string& folder : excluded) included.erase(folder);
  return included;
}

}  // namespace

std::string_view next_folder_up(std::string_view folder, const FileSource& files) {
  const bool is_top = parent_folder(folder) == folder || files.is_file(join_path(folder, ".git/HEAD"));
  return is_top ? std::string_view() : parent_folder(folder);
}

const PackageWorkspace* PackageWorkspaces::around(std::string_view folder) {
  for (; !folder.empty(); folder = next_folder_up(folder, files_.disk())) {
    const auto [entry, is_new] = by_root_.try_emplace(std::string(folder));
    if (is_new) entry->second = read(folder);
    if (entry->second != nullptr) return entry->second.get();
  }
  return nullptr;
}

std::unique_ptr<PackageWorkspace> PackageWorkspaces::read(std::string_view folder) {
  const ConfigurationFile& pnpm = files_.peek(join_path(folder, "pnpm-workspace.yaml"), ConfigurationSyntax::yaml);
  const ConfigurationFile& lerna =
      files_.peek(join_path(folder, "lerna.json"), ConfigurationSyntax::json_with_comments);
  const ConfigurationFile& manifest = files_.peek(join_path(folder, "package.json"), ConfigurationSyntax::json);
  const js::Node* const listed = json_at(manifest.root, {"workspaces"});
  const bool may_list_some = manifest.fault && (manifest.text.empty() || contains(manifest.text, "workspaces"));
  if (!pnpm.exists && !lerna.exists && listed == nullptr && !may_list_some) return nullptr;

  std::vector<std::string_view> globs = json_texts(listed);
  for (const js::Node* holder : {listed, pnpm.root, lerna.root}) {
    for (const std::string_view glob : json_texts(json_at(holder, {"packages"}))) globs.push_back(glob);
  }
  if (globs.empty() && lerna.exists) globs = {"packages/*"};
  globs.emplace_back(".");

  auto workspace = std::make_unique<PackageWorkspace>();
  workspace->root = folder;
  for (const ConfigurationFile* file : {&pnpm, &lerna}) {
    if (file->fault) workspace->unread.push_back(*file->fault);
  }
  for (const std::string& member : folders_matching(globs, folder, files_.disk())) {
    const ConfigurationFile& own = files_.peek(join_path(member, "package.json"), ConfigurationSyntax::json);
    if (!own.exists) continue;
    if (own.fault) workspace->unread.push_back(*own.fault);
    workspace->folders.push_back(member);
    const std::string_view name = json_text(own.root, {"name"});
    if (!name.empty()) workspace->packages->emplace(name, member);
  }
  return workspace;
}

std::string_view catalog_range(const PackageWorkspace& workspace, std::string_view catalog, std::string_view package,
                               ConfigurationFiles& files, AppLayout& app) {
  const auto yaml = [&](std::string_view name) {
    return files.read(join_path(workspace.root, name), ConfigurationSyntax::yaml, app).root;
  };
  const js::Node* const manifest = files.manifest(workspace.root, app);
  if (catalog.empty()) catalog = "default";
  for (const js::Node* holder :
       {yaml("pnpm-workspace.yaml"), yaml(".yarnrc.yml"), json_at(manifest, {"workspaces"}), manifest}) {
    std::string_view range = json_text(holder, {"catalogs", catalog, package});
    if (range.empty() && catalog == "default") range = json_text(holder, {"catalog", package});
    if (!range.empty()) return range;
  }
  return {};
}

}  // namespace vtc::project
