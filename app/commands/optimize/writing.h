#pragma once

#include "app/commands/fix/records.h"
#include "app/output/text_writer.h"
#include "optimize/advisor.h"

namespace vtc::commands {

// What `optimize --write` has done.
class WrittenRewrites {
 public:
  // Applies the rewrites and saves the files.
  WrittenRewrites(const optimize::Options& wanted, Workspace& workspace, const Options& options, Host& host);

  ExitStatus status() const { return status_; }
  // The members `fixed`, `withheld` and `diff` of one template's record.
  void write_members(output::JsonWriter& json, std::string_view file, Arena& arena) const;
  void write_summary(output::TextWriter& out) const;

 private:
  fix::Outcome outcome_;
  std::vector<Patch> patches_;
  std::map<std::string_view, FileFixes> by_file_;
  ExitStatus status_ = ExitStatus::clean;
};

}  // namespace vtc::commands
