#pragma once

#include <string>
#include <vector>

#include "app/commands/audit/workspace.h"
#include "migration/fix/fix.h"

namespace vtc::commands {

// A changed file as it is on the disk.
struct Patch {
  std::string path;
  std::string real_path;
  std::string name;    // For a diff.
  std::string before;  // With the byte-order mark, if the file has one.
  std::string after;
  std::size_t batch = 0;
  bool is_new = false;
};

// A file that several paths lead to comes once, if they all changed alike.
std::vector<Patch> patches_of(const std::vector<fix::ChangedFile>& files, const FileSource& disk, Host& host);

// `git apply` takes no `..` in a name. So names start at the working folder if it holds every file, or else at their
// repository's root or the nearest folder above that holds them. Returns that folder unless it is the working one.
std::string name_patches(std::vector<Patch>& patches, const Workspace& workspace, Host& host);

// Saves each batch, wholly or not at all. A batch that fails is logged, and taken out of `patches` and `outcome`.
ExitStatus save_patches(std::vector<Patch>& patches, fix::Outcome& outcome, Host& host);

}  // namespace vtc::commands
