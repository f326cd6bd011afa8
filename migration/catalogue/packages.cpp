#include "migration/catalogue/packages.h"

#include "common/base/text.h"
#include "common/js/parse.h"
#include "common/js/query.h"
#include "migration/catalogue/fields.h"

namespace vtc::catalogue {
namespace {

#include "package_table.inc"

// From words such as `webpack@5`.
List<PackageLevel> read_package_levels(const List<std::string_view>& words, Arena& arena) {
  List<PackageLevel> levels;
  for (const std::string_view word : words) {
    const std::size_t at = word.rfind('@');
    levels.push_back(arena,
                     {word.substr(0, at), project::lowest_version(word.substr(at + 1)).value_or(project::Version{})});
  }
  return levels;
}

const PackageEntry* read_package_entry(const js::Node* node, Fields& fields, Arena& arena) {
  PackageEntry& entry = *arena.make<PackageEntry>();
  for (const auto& [key, key_node, value] : fields.object(node)) {
    if (key == "with") entry.with = read_package_levels(fields.words(value), arena);
    if (key == "brings") entry.brings = read_package_levels(fields.words(value), arena);
    if (key == "below") entry.below = project::lowest_version(fields.text(value));
    if (key == "to") entry.to = fields.text(value);
    if (key == "version") entry.version = fields.text(value);
    if (key == "advice") entry.advice = fields.text(value);
    if (key == "assuming") entry.assuming = fields.text(value);
    if (key == "remove") entry.removes = fields.flag(value);
    if (key == "tool") entry.is_tool = fields.flag(value);
    if (key == "ownVue") entry.has_own_vue = fields.flag(value);
    if (key == "undecided") entry.is_undecided = fields.flag(value);
    if (key == "adds") entry.adds = fields.words(value);
    if (key == "carries") entry.carries = fields.words(value);
    if (key == "peers") entry.peers = fields.words(value);
    if (key == "tags") entry.tags = fields.words(value);
  }
  return &entry;
}

}  // namespace

// A test checks the file's form.
PackageCatalogue::PackageCatalogue() {
  Fields fields(arena_);
  const js::Node* const root = js::parse(package_table, js::Goal::expression, {}, arena_).root;
  for (const auto& [names, key_node, value] : fields.object(root)) {
    List<const PackageEntry*> entries;
    if (js::is(value, js::Kind::array)) {
      for (const js::Node* item : js::items_of(value))
        entries.push_back(arena_, read_package_entry(item, fields, arena_));
    } else {
      entries.push_back(arena_, read_package_entry(value, fields, arena_));
    }
    for (const std::string_view name : split_words(names, arena_))
      (contains(name, '*') ? by_pattern_ : by_name_).at(arena_, name) = entries;
  }
}

List<const PackageEntry*> PackageCatalogue::entries_of(std::string_view package) const {
  if (const auto* const entries = by_name_.find(package)) return *entries;
  for (const auto& [pattern, entries] : by_pattern_) {
    if (matches_name(pattern, package)) return entries;
  }
  return {};
}

}  // namespace vtc::catalogue
