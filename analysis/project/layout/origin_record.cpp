#include "analysis/project/layout/origin_record.h"

#include "analysis/project/layout/json_tree.h"
#include "common/base/paths.h"

namespace vtc::project {

std::string nearest_vtc_yaml(std::string_view folder, const FileSource& files) {
  for (;; folder = parent_folder(folder)) {
    std::string path = join_path(folder, "vtc.yaml");
    if (files.is_file(path)) return path;
    if (parent_folder(folder) == folder) return {};
  }
}

void read_origin_record(AppLayout& app, ConfigurationFiles& files) {
  const std::string path = app.vue_major >= 3 ? nearest_vtc_yaml(app.root, files.disk()) : std::string();
  if (path.empty()) return;
  const js::Node* const settings = files.read(path, ConfigurationSyntax::yaml, app).root;
  for (const auto& [folder, record] : json_members(json_at(settings, {origin_record_key}))) {
    if (absolute_path(parent_folder(path), folder) != app.root) continue;
    app.vue_major = 2;
    app.is_switched = true;
    app.whitespace = whitespace_mode_named(json_text(record, {"whitespace"})).value_or(app.whitespace);
    for (const auto& [name, range] : json_members(json_at(record, {"packages"})))
      app.former_packages.emplace(name, json_text(range));
    for (const std::string_view id : json_texts(json_at(record, {"settled"}))) app.settled_tasks.emplace_back(id);
    if (const js::Node* const components = json_at(record, {"listeners"})) {
      app.stray_listeners.emplace();
      for (const std::string_view file : json_texts(components))
        app.stray_listeners->insert(absolute_path(app.root, file));
    }
  }
}

}  // namespace vtc::project
