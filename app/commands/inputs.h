#pragma once

#include <string>
#include <vector>

#include "app/commands/command.h"

namespace vtc::commands {

struct Inputs {
  // In the order given, each folder's files sorted. A path that cannot be opened is here too, so that it gets a record.
  std::vector<std::string> files;
  ExitStatus status = ExitStatus::clean;
  const FileSource* texts = nullptr;  // Where to read them; null for the host.
};

class GitIgnore;

// `sources` are templates, scripts and stylesheets.
enum class FileKinds : std::uint8_t { templates, sources };

// What a walk takes of the files that `exclude` leaves.
struct Selection {
  FileKinds kinds = FileKinds::templates;
  GitIgnore* git_ignore = nullptr;  // Null to take what git ignores too.
};

// Walks the folders among `paths`.
Inputs find_inputs(const std::vector<std::string>& paths, const Configuration& configuration,
                   const Selection& selection, Host& host);
// The templates of `options.paths`.
Inputs find_inputs(const Options& options, Host& host);

}  // namespace vtc::commands
