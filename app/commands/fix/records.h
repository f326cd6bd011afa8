#pragma once

#include <map>

#include "app/commands/fix/patches.h"
#include "app/output/json_writer.h"

namespace vtc::commands {

struct FileFixes {
  std::vector<const fix::AppliedFix*> applied;
  std::vector<const fix::WithheldFix*> withheld;
  const Patch* patch = nullptr;
  bool is_in_report = false;
};

std::map<std::string_view, FileFixes> fixes_by_file(const fix::Outcome& outcome, const std::vector<Patch>& patches);
// The members `fixed`, `withheld` and `diff` of the open object.
void write_fixes(output::JsonWriter& json, const FileFixes& fixes, Arena& arena);

// A JSON Lines record for each file: the audit's record of the result, with `fixed`, `withheld` and `diff`.
void print_fix_records(fix::Outcome& outcome, const std::vector<Patch>& patches, Workspace& workspace,
                       const Options& options, Host& host);

}  // namespace vtc::commands
