#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "common/base/overlay_files.h"
#include "migration/fix/fix.h"
#include "migration/plan/inspection.h"
#include "migration/plan/switch.h"

namespace vtc::plan {

// Moves the settings and package.json, and records where they came from.
void switch_application(Switch& move);

// Fixes the sources and switches each application, all in memory.
class Migration {
 public:
  // `original` is the inspection of `paths`, whose files must not change while this is in use.
  Migration(const Inspection& original, const std::vector<std::string>& paths, const fix::Options& options);

  // As they are afterwards.
  const FileSource& files() const { return files_; }
  // By their absolute paths. Each is as it was first read, so that a change on the disk since then can be noticed.
  const std::map<std::string, std::string>& old_texts() const { return old_texts_; }
  const std::vector<fix::Outcome>& fixes() const { return fixes_; }
  // By the application's root.
  const std::map<std::string, std::vector<SettingChange>>& setting_changes() const { return setting_changes_; }

 private:
  using PackagesByRoot = std::map<std::string, std::set<std::string>>;

  template <class Test>
  std::vector<std::string> paths_of_apps(Test is_wanted) const;
  PackagesByRoot apply_fixes(const std::vector<std::string>& paths, const fix::Options& options);
  void switch_all(const PackagesByRoot& imported);
  void add_packages(const PackagesByRoot& imported);
  void note_changes(const Switch& move);

  const Inspection* original_;
  const std::vector<std::string>* paths_;
  OverlayFiles files_;
  std::map<std::string, std::string> old_texts_;
  std::vector<fix::Outcome> fixes_;
  std::map<std::string, std::vector<SettingChange>> setting_changes_;
};

}  // namespace vtc::plan
