#include "app/commands/inputs.h"

#include "app/commands/folder_walk.h"
#include "app/commands/source_text.h"

namespace vtc::commands {

Inputs find_inputs(const Options& options, Host& host) {
  Inputs inputs;
  for (const std::string& path : options.paths) {
    const Result<FileKind> kind = path == standard_input_path ? FileKind::file : host.kind_of(path);
    // A mistyped path must not pass for a template with errors.
    if (!kind) inputs.status = ExitStatus::misuse;
    if (kind && *kind == FileKind::folder) {
      const std::size_t known = inputs.files.size();
      walk_folder(path, options.configuration, host, inputs);
      if (inputs.files.size() == known) complain(host, path + ": no .vue or .html files in this folder");
    } else {
      inputs.files.push_back(path);
    }
  }
  return inputs;
}

}  // namespace vtc::commands
