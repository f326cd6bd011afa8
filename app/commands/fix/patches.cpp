#include "app/commands/fix/patches.h"

#include <map>
#include <set>

#include "app/commands/git/repository.h"
#include "common/base/paths.h"
#include "common/base/utf8.h"

namespace vtc::commands {
namespace {

// `folder`, or the nearest one above it that holds every patched file.
std::string_view folder_holding(const std::vector<Patch>& patches, std::string_view folder) {
  for (const Patch& patch : patches) {
    while (!path_within(folder, patch.real_path) && parent_folder(folder) != folder) folder = parent_folder(folder);
  }
  return folder;
}

// New files come first: one that nothing imports does no harm, unlike an import of one that is missing.
MaybeFailure save_batch(const std::vector<const Patch*>& batch, Host& host) {
  std::vector<Replacement> replacements;
  for (const Patch* patch : batch) {
    if (!patch->is_new) {
      replacements.push_back({patch->path, patch->before, patch->after});
    } else if (host.kind_of(patch->path)) {
      return fail({patch->path, ": something else has taken this name"});
    } else if (const MaybeFailure failure = host.save(patch->path, patch->after)) {
      return fail({patch->path, ": ", failure->message});
    }
  }
  return host.replace(replacements);
}

}  // namespace

std::vector<Patch> patches_of(const std::vector<fix::ChangedFile>& files, const FileSource& disk, Host& host) {
  std::map<std::string, std::string_view> results;
  std::vector<Patch> patches;
  Arena scratch;
  for (const fix::ChangedFile& file : files) {
    const Result<std::string> real = host.real_path(file.path);
    const std::string absolute = real ? *real : disk.absolute(file.path);
    if (const auto [earlier, is_new] = results.emplace(absolute, file.after); !is_new && earlier->second == file.after)
      continue;

    scratch.reset();
    const Result<std::string_view> bytes = host.read(file.path, scratch);
    const std::string mark(bytes && bytes->starts_with(byte_order_mark) ? byte_order_mark : "");
    patches.push_back({file.path, absolute, {}, mark + file.before, mark + file.after, file.batch, file.is_new});
  }
  return patches;
}

std::string name_patches(std::vector<Patch>& patches, const Workspace& workspace, Host& host) {
  const std::string working_folder = workspace.disk.absolute(".");
  std::string folder(folder_holding(patches, working_folder));
  if (folder != working_folder) {
    folder =
        find_repository_root(host, folder_holding(patches, parent_folder(patches.front().real_path))).value_or(folder);
  }
  for (Patch& patch : patches) patch.name = relative_path(folder, patch.real_path);
  return folder != working_folder ? folder : "";
}

ExitStatus save_patches(std::vector<Patch>& patches, fix::Outcome& outcome, Host& host) {
  std::map<std::size_t, std::vector<const Patch*>> batches;
  for (const Patch& patch : patches) batches[patch.batch].push_back(&patch);

  std::set<std::size_t> failed;
  for (const auto& [batch, files] : batches) {
    const MaybeFailure failure = save_batch(files, host);
    if (!failure) continue;
    failed.insert(batch);
    std::string message = failure->message + "; it was not written";
    if (files.size() > 1)
      message += ", nor were the files whose edits belong with it (" + std::to_string(files.size() - 1) + ")";
    complain(host, message);
  }
  const auto has_failed = [&](const auto& part) { return failed.contains(part.batch); };
  std::erase_if(patches, has_failed);
  std::erase_if(outcome.files, has_failed);
  std::erase_if(outcome.applied, has_failed);
  return failed.empty() ? ExitStatus::clean : ExitStatus::problems;
}

}  // namespace vtc::commands
