#include "app/commands/fix/patches.h"

#include <map>
#include <set>

#include "common/base/paths.h"
#include "common/base/utf8.h"

namespace vtc::commands {

std::vector<Patch> patches_of(const fix::Outcome& outcome, const Workspace& workspace, Host& host) {
  const std::string working_folder = workspace.disk.absolute(".");
  std::map<std::string, std::string_view> results;
  std::vector<Patch> patches;
  Arena scratch;
  for (const fix::ChangedFile& file : outcome.files) {
    const Result<std::string> real = host.real_path(file.path);
    const std::string absolute = real ? *real : workspace.disk.absolute(file.path);
    if (const auto [earlier, is_new] = results.emplace(absolute, file.after); !is_new && earlier->second == file.after)
      continue;

    scratch.reset();
    const Result<std::string_view> bytes = host.read(file.path, scratch);
    const std::string mark(bytes && bytes->starts_with(byte_order_mark) ? byte_order_mark : "");
    const std::string_view inside = path_within(working_folder, absolute).value_or(file.path);
    const std::string_view name = inside.substr(inside.starts_with('/') ? 1 : 0);
    patches.push_back({file.path, std::string(name), mark + file.before, mark + file.after, file.batch});
  }
  return patches;
}

ExitStatus save_patches(std::vector<Patch>& patches, fix::Outcome& outcome, Host& host) {
  std::map<std::size_t, std::vector<Replacement>> batches;
  for (const Patch& patch : patches) batches[patch.batch].push_back({patch.path, patch.before, patch.after});

  std::set<std::size_t> failed;
  for (const auto& [batch, files] : batches) {
    const MaybeFailure failure = host.replace(files);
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
