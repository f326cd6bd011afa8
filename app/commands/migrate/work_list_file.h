#pragma once

#include <string>
#include <vector>

#include "app/commands/host.h"
#include "app/output/plan/work_list.h"
#include "migration/fix/fix.h"

namespace vtc::commands {

struct WorkListFile {
  fix::ChangedFile file;  // Its path is absolute. Its texts are equal if nothing is to be written.
  std::string note;       // For the person: where the list is, or why it was not written.
};

// MIGRATION.md, unless a person wrote or edited that file. Then MIGRATION.vtc.md takes what would otherwise be lost.
WorkListFile prepare_work_list(const plan::Plan& plan, const std::vector<output::Assumption>& assumptions,
                               bool has_changes, Host& host);

}  // namespace vtc::commands
