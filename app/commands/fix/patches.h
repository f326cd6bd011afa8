#pragma once

#include <string>
#include <vector>

#include "app/commands/audit/workspace.h"
#include "migration/fix/fix.h"

namespace vtc::commands {

// A changed file as it is on the disk.
struct Patch {
  std::string path;
  std::string name;    // For a diff: from the working folder, with links resolved.
  std::string before;  // With the byte-order mark, if the file has one.
  std::string after;
  std::size_t batch = 0;
};

// A file that several paths lead to comes once, if they all changed alike.
std::vector<Patch> patches_of(const fix::Outcome& outcome, const Workspace& workspace, Host& host);

// Saves each batch, wholly or not at all. A batch that fails is logged, and taken out of `patches` and `outcome`.
ExitStatus save_patches(std::vector<Patch>& patches, fix::Outcome& outcome, Host& host);

}  // namespace vtc::commands
