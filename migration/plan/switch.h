#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/source/edit.h"
#include "common/base/overlay_files.h"
#include "migration/plan/survey.h"

namespace vtc::plan {

struct SettingChange {
  std::string file;  // Absolute.
  std::string description;
  std::string assumption;  // What must hold for the result to behave as before; most have none.
};

struct WantedPackage {
  std::string range;  // Empty for the one that the catalogue gives.
  bool is_for_development = false;
};

// The move of one application's settings and package.json to Vue 3. Its steps follow each other in memory, and each
// reads what the last one left.
class Switch {
 public:
  // `files` starts as `fixed.files`, and takes the changes.
  Switch(const Survey& original, const Survey& fixed, OverlayFiles& files)
      : original_(&original), fixed_(&fixed), files_(&files) {}

  const Survey& original() const { return *original_; }
  // After the fixes of the sources, and still with the old settings.
  const Survey& fixed() const { return *fixed_; }
  const FileSource& files() const { return *files_; }

  // The spans are of the text that `files()` gives for `change.file` now. Edits that overlap are all left out.
  void edit(SettingChange change, std::vector<source::Edit> edits);
  // Leaves a file that exists as it is.
  void create(SettingChange change, std::string text);

  // For package.json, which is switched last. They override the catalogue's verdict.
  void want(std::string_view package, WantedPackage wanted) { wanted_[std::string(package)] = std::move(wanted); }
  void drop(std::string_view package) { dropped_.emplace(package); }

  const std::map<std::string, WantedPackage>& wanted() const { return wanted_; }
  const std::set<std::string>& dropped() const { return dropped_; }
  const std::vector<SettingChange>& changes() const { return changes_; }
  // Of the changed files, before their first change.
  const std::map<std::string, std::string>& old_texts() const { return old_texts_; }

 private:
  const Survey* original_;
  const Survey* fixed_;
  OverlayFiles* files_;
  std::map<std::string, WantedPackage> wanted_;
  std::set<std::string> dropped_;
  std::vector<SettingChange> changes_;
  std::map<std::string, std::string> old_texts_;
};

}  // namespace vtc::plan
