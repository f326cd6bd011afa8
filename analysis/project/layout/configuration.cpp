#include "analysis/project/layout/configuration.h"

#include <algorithm>

#include "analysis/project/layout/build_file.h"
#include "analysis/project/layout/dependencies.h"
#include "analysis/project/layout/origin_record.h"
#include "analysis/project/layout/path_configuration.h"
#include "common/base/paths.h"
#include "common/base/text.h"

namespace vtc::project {

bool starts_vue_app(std::string_view folder, ConfigurationFiles& files) {
  for (const std::string_view name : {"nuxt.config.js", "nuxt.config.ts", "vue.config.js"}) {
    if (files.disk().is_file(join_path(folder, name))) return true;
  }
  const ConfigurationFile& manifest = files.peek(join_path(folder, "package.json"), ConfigurationSyntax::json);
  // One that cannot be read may well name Vue.
  if (manifest.fault && manifest.root == nullptr)
    return manifest.text.empty() || contains(manifest.text, "vue") || contains(manifest.text, "nuxt");
  const std::vector<DependencyEntry> entries = dependency_entries(manifest.root);
  return std::any_of(entries.begin(), entries.end(), [](const auto& entry) { return brings_vue(entry.name); });
}

void read_configuration(AppLayout& app, const PackageWorkspace* workspace, ConfigurationFiles& files) {
  if (workspace != nullptr) {
    app.workspace_packages = workspace->packages;
    for (const UnreadConfiguration& fault : workspace->unread) note_unread(app, fault);
  }
  read_dependencies(app, workspace, files);
  read_build_files(app, files);
  read_path_configurations(app, files);
  read_origin_record(app, files);
}

}  // namespace vtc::project
