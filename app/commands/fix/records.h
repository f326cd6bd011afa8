#pragma once

#include "app/commands/fix/patches.h"

namespace vtc::commands {

// A JSON Lines record for each file: the audit's record of the result, with `fixed`, `withheld` and `diff`.
void print_fix_records(fix::Outcome& outcome, const std::vector<Patch>& patches, Workspace& workspace,
                       const Options& options, Host& host);

}  // namespace vtc::commands
