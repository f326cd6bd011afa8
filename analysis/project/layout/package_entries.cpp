#include "analysis/project/layout/package_entries.h"

#include "analysis/project/layout/json_tree.h"
#include "analysis/project/layout/wildcard.h"
#include "common/base/name_table.h"
#include "common/base/paths.h"
#include "common/js/parse.h"

namespace vtc::project {
namespace {

// The parser's limit on nesting bounds the depth.
void append_conditional_targets(const js::Node* value, std::vector<std::string_view>& targets) {
  static constexpr NameTable conditions{
      {"source", "webpack", "browser", "development", "production", "module", "import", "default"}};
  if (const auto text = js::string_of(value)) targets.push_back(*text);
  for (const js::Node* item : js::items_of(value)) {
    const auto* const branch = js::as<js::Property>(item);
    if (branch == nullptr || conditions.contains(js::key_of(*branch)))
      append_conditional_targets(branch != nullptr ? branch->value : item, targets);
  }
  if (targets.empty() && value != nullptr) append_conditional_targets(json_at(value, {"require"}), targets);
}

std::vector<std::string> exported_entries(const js::Node* exports, const std::string& subpath) {
  JsonMember best{"", subpath == "." ? exports : nullptr};
  std::string_view match;
  for (const JsonMember& member : json_members(exports)) {
    const auto matched = member.key.starts_with('.') ? match_wildcard(member.key, subpath) : std::nullopt;
    if (!matched || (!best.key.empty() && !is_more_specific(member.key, best.key))) continue;
    best = member;
    match = *matched;
  }
  std::vector<std::string> entries;
  for (const std::string_view target : conditional_targets(best.value)) entries.push_back(fill_wildcard(target, match));
  return entries;
}

}  // namespace

std::vector<std::string_view> conditional_targets(const js::Node* value) {
  std::vector<std::string_view> targets;
  append_conditional_targets(value, targets);
  return targets;
}

std::vector<std::string> package_entries(std::string_view folder, std::string_view subpath, const FileSource& files) {
  const std::string path = join_path(folder, "package.json");
  if (!files.is_file(path)) return {};
  Arena arena;
  const js::Node* const manifest = js::parse(files.read(path).text, js::Goal::expression, {}, arena).root;
  std::vector<std::string> entries =
      exported_entries(json_at(manifest, {"exports"}), subpath.empty() ? "." : join_path(".", subpath));
  if (!subpath.empty()) return entries;
  for (const std::string_view field : {"browser", "module", "main", "source"}) {
    const std::string_view entry = json_text(manifest, {field});
    if (!entry.empty()) entries.emplace_back(entry);
  }
  return entries;
}

}  // namespace vtc::project
