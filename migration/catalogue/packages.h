#pragma once

#include <optional>
#include <string_view>

#include "analysis/project/layout/version_range.h"
#include "common/base/name_map.h"

// packages.json5 in memory. docs/packages.md explains each field.
namespace vtc::catalogue {

// A package at this version or a later one.
struct PackageLevel {
  std::string_view name;
  project::Version version;
};

struct PackageEntry {
  List<PackageLevel> with;  // The entry holds if one of them is there after the switch, or if there is none.
  std::optional<project::Version> below;
  std::string_view to;
  std::string_view version;
  bool removes = false;
  bool is_tool = false;
  bool has_own_vue = false;
  bool is_undecided = false;
  std::string_view advice;
  std::string_view assuming;
  List<PackageLevel> brings;
  List<std::string_view> adds;
  List<std::string_view> carries;
  List<std::string_view> peers;
  List<std::string_view> tags;

  // Whether a person must change the code before the package can be swapped.
  bool is_by_hand() const { return !advice.empty() && !removes; }
};

class PackageCatalogue {
 public:
  PackageCatalogue();

  // The first that holds counts. None for a package that is not listed.
  List<const PackageEntry*> entries_of(std::string_view package) const;

 private:
  Arena arena_;
  NameMap<List<const PackageEntry*>> by_name_;
  NameMap<List<const PackageEntry*>> by_pattern_;
};

// `pattern` is a name, and may start or end with a `*`.
constexpr bool matches_name(std::string_view pattern, std::string_view name) {
  if (pattern.starts_with('*')) return name.ends_with(pattern.substr(1));
  return pattern.ends_with('*') ? name.starts_with(pattern.substr(0, pattern.size() - 1)) : name == pattern;
}

}  // namespace vtc::catalogue
