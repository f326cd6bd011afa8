#include "app/commands/inputs.h"

#include "app/commands/source_text.h"
#include "app/commands/walk/folder_walk.h"

namespace vtc::commands {

Inputs find_inputs(const std::vector<std::string>& paths, const Configuration& configuration,
                   const Selection& selection, Host& host) {
  Inputs inputs;
  for (const std::string& path : paths) {
    const Result<FileKind> kind = path == standard_input_path ? FileKind::file : host.kind_of(path);
    // A mistyped path must not pass for a template with errors.
    if (!kind) inputs.status = ExitStatus::misuse;
    if (kind && *kind == FileKind::folder) {
      walk_folder(path, configuration, selection, host, inputs);
    } else {
      inputs.files.push_back(path);
    }
  }
  return inputs;
}

Inputs find_inputs(const Options& options, Host& host) {
  return find_inputs(options.paths, options.configuration, {}, host);
}

}  // namespace vtc::commands
