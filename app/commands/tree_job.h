#pragma once

#include <functional>
#include <string_view>

#include "app/commands/file_job.h"
#include "app/output/tree/outline.h"

namespace vtc::commands {

// One view of a template, in both formats. Either function may still refuse the file through the diagnostics.
struct TreeView {
  std::string_view title;
  std::function<void(output::JsonWriter&, output::TreeSource)> write_members;
  std::function<void(output::Outline&)> write_outline;
};

// Prints the view and the diagnostics or, if the template or the view passes a limit, only the refusal.
void print_tree(FileJob& job, const sfc::Cut& cut, Diagnostics& diagnostics, const TreeView& view);

}  // namespace vtc::commands
