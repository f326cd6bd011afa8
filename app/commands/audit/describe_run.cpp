#include "app/commands/audit/describe_run.h"

#include "common/base/paths.h"
#include "migration/audit/rule.h"

namespace vtc::commands {
namespace {

// The name of the nearest folder with a package.json, or else of the audited folder.
std::string audited_project_name(const Options& options, const FileSource& files) {
  const std::string first = files.absolute(options.paths.front());
  const std::string_view audited = files.is_file(first) || options.paths.size() > 1 ? parent_folder(first) : first;
  for (std::string_view folder = audited; folder != parent_folder(folder); folder = parent_folder(folder)) {
    if (files.is_file(join_path(folder, "package.json"))) return std::string(file_name(folder));
  }
  return std::string(file_name(audited));
}

std::vector<std::string> flags_shared_with_fix(const Options& options) {
  std::vector<std::string> flags;
  if (!options.configuration_path.empty()) flags.insert(flags.end(), {"--config", options.configuration_path});
  for (const std::string& option : options.compiler_options) flags.insert(flags.end(), {"--option", option});
  for (const audit::Rule* rule : options.selected_rules) flags.insert(flags.end(), {"--rule", std::string(rule->id)});
  if (options.reads_ignored) flags.emplace_back("--no-ignore");
  return flags;
}

}  // namespace

output::AuditRun describe_run(const Options& options, const FileSource& files, std::size_t in_baseline) {
  return {audited_project_name(options, files), options.paths, flags_shared_with_fix(options), in_baseline};
}

}  // namespace vtc::commands
