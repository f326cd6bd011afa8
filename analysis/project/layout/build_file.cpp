#include "analysis/project/layout/build_file.h"

#include <algorithm>
#include <set>

#include "analysis/project/layout/bundler_aliases.h"
#include "analysis/project/layout/file_kinds.h"
#include "analysis/project/layout/json_tree.h"
#include "analysis/project/layout/nuxt_configuration.h"
#include "analysis/project/layout/package_entries.h"
#include "analysis/project/layout/toolchain.h"
#include "analysis/project/layout/whitespace_options.h"
#include "analysis/project/layout/wildcard.h"
#include "common/base/paths.h"
#include "common/base/text.h"

namespace vtc::project {
namespace {

std::string_view imported_request(const js::Node* node) {
  if (const auto* declaration = js::as<js::ModuleDeclaration>(node)) return json_text(declaration->source);
  const auto* const call = js::as<js::Call>(node);
  const bool is_require = call != nullptr && js::name_of(call->callee) == "require" && !call->arguments.empty();
  return is_require ? json_text(call->arguments[0]) : "";
}

class BuildFileReader {
 public:
  BuildFileReader(AppLayout& app, ConfigurationFiles& files)
      : app_(app), files_(files), values_(app, files), whitespace_(app) {}

  void read() {
    std::vector<std::string> paths;
    std::copy_if(app_.configurations.begin(), app_.configurations.end(), std::back_inserter(paths),
                 [](const std::string& path) { return kind_of_file(path) == FileKind::build_configuration; });
    // What is read last wins: the application's own files over those of its examples or its documentation.
    std::stable_partition(paths.begin(), paths.end(), [this](const std::string& path) { return !is_at_root(path); });

    app_.source_folder = join_path(app_.root, "src");
    if (app_.is_nuxt) read_nuxt(paths);
    add_toolchain_resolution(app_);
    read_manifest();
    for (const std::string& path : paths) read_script(path, 0);
    app_.whitespace = whitespace_.mode();
    // A base folder takes every import, so it comes after the aliases.
    std::stable_partition(app_.aliases.begin(), app_.aliases.end(),
                          [](const Alias& each) { return each.pattern != "*"; });
  }

 private:
  bool is_at_root(std::string_view path) const { return parent_folder(path) == app_.root; }

  void read_nuxt(const std::vector<std::string>& paths) {
    Term settings;
    for (const std::string& path : paths) {
      const bool is_nuxts = is_at_root(path) && file_stem(path) == "nuxt.config";
      if (const ConfigurationScript* script = is_nuxts ? values_.load(path) : nullptr)
        settings = values_.settings_of(*script);
    }
    read_nuxt_settings(settings, values_, app_, files_);
  }

  void read_manifest() {
    const js::Node* const manifest = files_.manifest(app_.root, app_);
    const ConfigurationScript script(join_path(app_.root, "package.json"), manifest);
    std::vector<JsonMember> imports = json_members(json_at(manifest, {"imports"}));
    std::stable_sort(imports.begin(), imports.end(),
                     [](const auto& left, const auto& right) { return is_more_specific(left.key, right.key); });
    for (const auto& [pattern, value] : imports) {
      app_.aliases.push_back({std::string(pattern), {}, app_.root});
      for (const std::string_view target : conditional_targets(value))
        app_.aliases.back().targets.push_back(target.starts_with('.') ? absolute_path(app_.root, target)
                                                                      : std::string(target));
    }
    for (const std::string_view field : {"alias", "_moduleAliases"})
      read_alias_table({json_at(manifest, {field}), &script}, values_, app_);
    for (const std::string_view field : {"vue", "babel"}) read_settings({json_at(manifest, {field}), &script}, 0);
  }

  void read_script(const std::string& path, int depth) {
    if (!read_.insert(path).second) return;
    const bool had_steps_left = !values_.is_exhausted();
    if (const ConfigurationScript* script = values_.load(path)) read_settings({script->root(), script}, depth);
    if (had_steps_left && values_.is_exhausted())
      note_unread(app_, {path, 0, "working out its values is over the limit of 1,000,000 steps"});
  }

  void read_settings(Term root, int depth) {
    if (root.node == nullptr) return;
    Arena scratch;
    for (js::Walk walk(root.node, scratch); const js::Node* node = walk.next();) {
      read_imported(imported_request(node), *root.script, depth);
      read_resolution_setting(root.with(node), values_, app_);
      whitespace_.read(root.with(node), walk, values_);
    }
  }

  // A configuration may be spread over modules, but most that it imports, such as mock data, hold no settings.
  void read_imported(std::string_view request, const ConfigurationScript& importer, int depth) {
    constexpr int deepest = 8;
    const std::string path = depth < deepest ? values_.file_of(request, importer) : std::string();
    if (path.empty() || has_extension(path, "json")) return;
    const std::string& text = files_.read(path, ConfigurationSyntax::lines, app_).text;
    if (contains(text, "alias") || contains(text, "hitespace")) read_script(path, depth + 1);
  }

  AppLayout& app_;
  ConfigurationFiles& files_;
  ConfigurationValues values_;
  WhitespaceOptions whitespace_;
  std::set<std::string> read_;
};

}  // namespace

void read_build_files(AppLayout& app, ConfigurationFiles& files) {
  app.toolchain = toolchain_of(app);
  app.is_nuxt = app.toolchain == Toolchain::nuxt;
  BuildFileReader(app, files).read();
}

}  // namespace vtc::project
