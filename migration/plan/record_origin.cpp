#include "migration/plan/record_origin.h"

#include <algorithm>
#include <set>

#include "analysis/project/layout/dependencies.h"
#include "analysis/project/layout/json_tree.h"
#include "analysis/project/layout/origin_record.h"
#include "common/base/line_index.h"
#include "common/base/paths.h"
#include "common/base/quote.h"
#include "common/base/text.h"
#include "migration/audit/rule.h"

namespace vtc::plan {
namespace {

using project::ConfigurationSyntax;
using project::origin_record_key;

constexpr std::string_view record_comment =
    "# What the code was written for. vtc reads it as Vue 2 code while this is here: delete it when the move is "
    "done.\n";

std::set<std::string> components_with_stray_listeners(const Survey& survey) {
  std::set<std::string> files;
  for (const audit::Finding* finding : survey.findings) {
    if (finding->rule->id == "listener-falls-through")
      files.insert(relative_path(survey.layout().root, survey.files.absolute(finding->place.file)));
  }
  return files;
}

// JSON's strings are YAML's too.
std::string record_text(std::string_view folder, const std::string& margin, const Switch& move) {
  const project::AppLayout& before = move.original().layout();
  project::ConfigurationFiles files(move.files());
  std::map<std::string_view, std::string_view> now;
  const js::Node* const manifest = files.peek(join_path(before.root, "package.json"), ConfigurationSyntax::json).root;
  for (const project::DependencyEntry& entry : project::dependency_entries(manifest))
    now.emplace(entry.name, entry.range);

  Arena scratch;
  Buffer out(scratch);
  out << margin << quoted(scratch, folder) << ":\n";
  out << margin << "  whitespace: " << name_of(before.whitespace) << '\n' << margin << "  packages:\n";
  for (const auto& [name, dependency] : before.dependencies) {
    if (now.contains(name) && now[name] == dependency.range) continue;
    out << margin << "    " << quoted(scratch, name) << ": " << quoted(scratch, dependency.range) << '\n';
  }
  const std::set<std::string> components = components_with_stray_listeners(move.original());
  out << margin << (components.empty() ? "  listeners: []\n" : "  listeners:\n");
  for (const std::string& file : components) out << margin << "    - " << quoted(scratch, file) << '\n';
  return std::string(out.view());
}

bool has_record(const std::string& path, std::string_view folder, const FileSource& source) {
  project::ConfigurationFiles files(source);
  return project::json_at(files.peek(path, ConfigurationSyntax::yaml).root, {origin_record_key, folder}) != nullptr;
}

struct RecordPlace {
  std::uint32_t offset;
  std::string lead;  // What must be written before the record.
  std::string margin = "  ";
};

// Before the first record that is there, or else at the end.
RecordPlace place_for_record(std::string_view yaml) {
  const std::string key = std::string(origin_record_key) + ':';
  Arena scratch;
  const LineIndex lines(scratch, yaml);
  bool has_key = false;
  for (std::uint32_t number = 1; number <= lines.line_count(); ++number) {
    const std::string_view line = lines.line(number).in(yaml);
    const std::string_view content = trim(line);
    if (has_key && !content.empty() && !content.starts_with('#')) {
      const std::size_t margin = line.find_first_not_of(' ');
      return {lines.line(number).begin, "", std::string(margin != 0 ? margin : 2, ' ')};
    }
    has_key = has_key || line.starts_with(key);
  }
  std::string lead = yaml.empty() || yaml.ends_with('\n') ? "" : "\n";
  if (!has_key) lead.append(trim(yaml).empty() ? "" : "\n").append(record_comment).append(key).append("\n");
  return {static_cast<std::uint32_t>(yaml.size()), std::move(lead)};
}

}  // namespace

void record_origin(Switch& move) {
  const std::string& root = move.original().layout().root;
  const std::string nearest = project::nearest_vtc_yaml(root, move.files());
  const std::string path = nearest.empty() ? join_path(root, "vtc.yaml") : nearest;
  const std::string_view within = *path_within(parent_folder(path), root);
  const std::string_view folder = within.empty() ? "." : within;
  if (has_record(path, folder, move.files())) return;

  const RecordPlace place = place_for_record(move.files().read(path).text);
  const std::string text = place.lead + record_text(folder, place.margin, move);
  SettingChange change{path, "Record where the project came from"};
  if (nearest.empty()) {
    move.create(std::move(change), text);
  } else {
    move.edit(std::move(change), {{.span = {place.offset, place.offset}, .text = text}});
  }
}

}  // namespace vtc::plan
