#include "migration/plan/package_commands.h"

#include <algorithm>

#include "analysis/project/layout/installed_version.h"
#include "analysis/project/layout/json_tree.h"
#include "analysis/project/layout/workspace.h"
#include "common/base/paths.h"
#include "common/base/text.h"

namespace vtc::plan {
namespace {

struct ManagerLock {
  std::string_view file;
  std::string_view manager;
};

// A workspace file tells as much before the first install.
constexpr ManagerLock manager_locks[] = {
    {"pnpm-workspace.yaml", "pnpm"},
    {"pnpm-lock.yaml", "pnpm"},
    {"yarn.lock", "yarn"},
    {"bun.lock", "bun"},
    {"bun.lockb", "bun"},
    {"package-lock.json", "npm"},
    {"npm-shrinkwrap.json", "npm"},
};

// In the application's folder or at the root of its workspace: any other is another package's. Empty if there is none.
std::pair<std::string, std::string_view> own_lock(const std::string& root, project::ConfigurationFiles& files) {
  project::PackageWorkspaces workspaces(files);
  const project::PackageWorkspace* const workspace = workspaces.around(root);
  const bool is_member =
      workspace != nullptr && std::count(workspace->folders.begin(), workspace->folders.end(), root) != 0;
  for (const std::string& folder : {root, is_member ? workspace->root : root}) {
    for (const ManagerLock& lock : manager_locks) {
      if (std::string path = join_path(folder, lock.file); files.disk().is_file(path)) return {path, lock.manager};
    }
  }
  return {};
}

// The first script with one of these names, or else with one such as `build:prod`.
std::string script_named(const js::Node* manifest, std::initializer_list<std::string_view> names) {
  const js::Node* const scripts = project::json_at(manifest, {"scripts"});
  for (const std::string_view name : names) {
    if (project::json_at(scripts, {name}) != nullptr) return std::string(name);
  }
  for (const project::JsonMember& script : project::json_members(scripts)) {
    const std::string_view family = script.key.substr(0, script.key.find(':'));
    if (std::count(names.begin(), names.end(), family) != 0) return std::string(script.key);
  }
  return {};
}

}  // namespace

std::string shell_word(std::string_view text) {
  std::string word = text.starts_with('-') ? "./" : "";
  const auto is_plain = [](char byte) { return is_word(byte) || !is_ascii(byte) || contains("-./:@+", byte); };
  if (std::all_of(text.begin(), text.end(), is_plain)) return word.append(text);
  word += '\'';
  for (const char byte : text) word += byte == '\'' ? std::string_view("'\\''") : std::string_view(&byte, 1);
  return word + '\'';
}

PackageCommands::PackageCommands(const Survey& survey)
    : has_template_compiler_(survey.layout().depends_on("vue-template-compiler")) {
  const project::AppLayout& app = survey.layout();
  project::ConfigurationFiles files(survey.files);
  if (const auto [path, manager] = own_lock(app.root, files); !path.empty()) {
    manager_ = manager;
    if (manager == "npm") npm_lock_ = relative_path(app.root, path);
  }
  const js::Node* const manifest =
      files.peek(join_path(app.root, "package.json"), project::ConfigurationSyntax::json).root;
  for (const ManagerLock& lock : manager_locks) {
    if (project::json_text(manifest, {"packageManager"}).starts_with(lock.manager)) manager_ = lock.manager;
  }
  build_script_ = script_named(manifest, {"build", "production", "prod"});
  serve_script_ = script_named(manifest, {"serve", "dev", "develop", "start", "watch"});
  const std::optional<project::Version> installed = project::installed_version("vue", files, app);
  has_modules_ = installed.has_value();
  is_installed_ = installed && installed->major >= 3;
}

std::string PackageCommands::install() const {
  if (manager_ != "npm") return std::string(manager_) + " install";
  // npm holds the new ranges against the peers of what is locked or installed, and gives up.
  std::string stale = has_modules_ || !npm_lock_.empty() ? "rm -rf node_modules " : "";
  if (contains(npm_lock_, '/')) stale += shell_word(join_path(parent_folder(npm_lock_), "node_modules")) + ' ';
  if (!npm_lock_.empty()) stale += shell_word(npm_lock_) + ' ';
  return stale + (stale.empty() ? "" : "&& ") + "npm install";
}

std::string PackageCommands::update_to_vue27() const {
  return std::string(manager_) + (manager_ == "npm" ? " install" : " add") + " vue@2.7" +
         (has_template_compiler_ ? " vue-template-compiler@2.7" : "");
}

std::string PackageCommands::run(std::string_view script) const {
  return script.empty() ? "" : std::string(manager_) + " run " + shell_word(script);
}

}  // namespace vtc::plan
