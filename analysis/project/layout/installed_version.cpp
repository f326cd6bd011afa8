#include "analysis/project/layout/installed_version.h"

#include "analysis/project/layout/json_tree.h"
#include "analysis/project/layout/workspace.h"
#include "common/base/paths.h"
#include "common/base/text.h"

namespace vtc::project {
namespace {

struct LockQuery {
  std::string_view package;
  std::string_view range;
  std::string_view importer;  // The application's folder from that of the lock file; empty if they are the same.
};

std::string_view version_in_npm_lock(const ConfigurationFile& lock, const LockQuery& query) {
  for (std::string_view folder = query.importer;; folder = contains(folder, '/') ? parent_folder(folder) : "") {
    const std::string place = join_path(join_path(folder, "node_modules"), query.package);
    const std::string_view version = json_text(lock.root, {"packages", place, "version"});
    if (!version.empty()) return version;
    if (folder.empty()) return json_text(lock.root, {"dependencies", query.package, "version"});
  }
}

std::string_view version_in_pnpm_lock(const ConfigurationFile& lock, const LockQuery& query) {
  const js::Node* importer = json_at(lock.root, {"importers", query.importer.empty() ? "." : query.importer});
  if (importer == nullptr && query.importer.empty()) importer = lock.root;
  for (const std::string_view section : {"dependencies", "devDependencies", "optionalDependencies"}) {
    const js::Node* const entry = json_at(importer, {section, query.package});
    if (entry == nullptr) continue;
    const std::string_view version = js::string_of(entry).value_or(json_text(entry, {"version"}));
    // The versions of its peers follow.
    return version.substr(0, version.find_first_of("(_"));
  }
  return {};
}

// Entries are keyed by the dependent's name where it has a version of its own.
std::string_view version_in_bun_lock(const ConfigurationFile& lock, const LockQuery& query) {
  const std::string own = join_path(json_text(lock.root, {"workspaces", query.importer, "name"}), query.package);
  for (const std::string_view key : {std::string_view(own), query.package}) {
    const std::vector<std::string_view> entry = json_texts(json_at(lock.root, {"packages", key}));
    if (!entry.empty()) return entry.front();
  }
  return {};
}

// The heading of an entry lists what it satisfies: `vue@^2.6.0, vue@latest:` or `"vue@npm:latest":`.
bool yarn_heading_lists(std::string_view heading, const LockQuery& query) {
  constexpr std::string_view punctuation = " \":\r";
  while (!heading.empty()) {
    std::string_view request = heading.substr(0, heading.find(','));
    heading.remove_prefix(std::min(request.size() + 1, heading.size()));
    request.remove_prefix(std::min(request.find_first_not_of(punctuation), request.size()));
    request = request.substr(0, request.find_last_not_of(punctuation) + 1);
    if (!request.starts_with(query.package) || !request.substr(query.package.size()).starts_with('@')) continue;
    request.remove_prefix(query.package.size() + 1);
    if (request == query.range || (request.starts_with("npm:") && request.substr(4) == query.range)) return true;
  }
  return false;
}

// Yarn 1's format is not YAML, but all versions agree on an unindented heading and a `version` line under it.
std::string_view version_in_yarn_lock(const ConfigurationFile& lock, const LockQuery& query) {
  constexpr std::string_view field = "  version";
  bool is_in_entry = false;
  for (std::string_view rest = lock.text; !rest.empty();) {
    std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    if (!line.starts_with(' ')) is_in_entry = yarn_heading_lists(line, query);
    if (!is_in_entry || !line.starts_with(field)) continue;
    line.remove_prefix(std::min(line.find_first_not_of(": \"", field.size()), line.size()));
    return line.substr(0, line.find_first_of("\"\r"));
  }
  return {};
}

struct LockFormat {
  std::string_view file;
  ConfigurationSyntax syntax;
  std::string_view (*find)(const ConfigurationFile&, const LockQuery&);
};

constexpr LockFormat lock_formats[] = {
    {"pnpm-lock.yaml", ConfigurationSyntax::yaml, version_in_pnpm_lock},
    {"yarn.lock", ConfigurationSyntax::lines, version_in_yarn_lock},
    {"bun.lock", ConfigurationSyntax::json_with_comments, version_in_bun_lock},
    {"npm-shrinkwrap.json", ConfigurationSyntax::json, version_in_npm_lock},
    {"package-lock.json", ConfigurationSyntax::json, version_in_npm_lock},
};

}  // namespace

std::optional<Version> installed_version(std::string_view package, ConfigurationFiles& files, const AppLayout& app) {
  const std::string manifest = join_path(join_path("node_modules", package), "package.json");
  for (std::string_view folder = app.root; !folder.empty(); folder = next_folder_up(folder, files.disk())) {
    const ConfigurationFile& found = files.peek(join_path(folder, manifest), ConfigurationSyntax::json);
    if (found.exists) return exact_version(json_text(found.root, {"version"}));
  }
  return std::nullopt;
}

std::optional<Version> locked_version(std::string_view package, std::string_view range, ConfigurationFiles& files,
                                      AppLayout& app) {
  for (std::string_view folder = app.root; !folder.empty(); folder = next_folder_up(folder, files.disk())) {
    const LockQuery query{package, range, path_within(folder, app.root).value_or("")};
    bool has_lock = false;
    for (const LockFormat& format : lock_formats) {
      const ConfigurationFile& lock = files.read(join_path(folder, format.file), format.syntax, app);
      if (!lock.exists) continue;
      has_lock = true;
      // The name of an aliased package comes before its version.
      const std::string_view text = format.find(lock, query);
      if (const auto version = exact_version(text.substr(text.find_last_of("@/") + 1))) return version;
    }
    if (has_lock) break;
  }
  return std::nullopt;
}

}  // namespace vtc::project
