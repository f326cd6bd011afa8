#pragma once

#include <map>
#include <string>
#include <vector>

#include "app/commands/host.h"
#include "migration/audit/audit.h"

namespace vtc::commands {

// The findings that a team has accepted for now. Each is known by its file, its rule and its code, never by its
// position, so moving or re-indenting lines does not bring it back.
class Baseline {
 public:
  // Files are named from the folder of `path`, so the baseline holds wherever vtc is run from.
  Baseline(std::string path, const FileSource& files);

  MaybeFailure load(Host& host);
  void add_all(const audit::Report& report);
  MaybeFailure save(Host& host) const;

  // Takes the known findings out of `report`. Returns how many they were.
  std::size_t hide_known(audit::Report& report) const;

  struct Entry {
    std::string rule;
    std::string code;  // The marked text, without whitespace.
    std::string line;  // The text around it, which tells twins apart.
  };

 private:
  std::string name_of(const audit::FileReport& file) const;
  std::vector<Entry> entries_of(const audit::FileReport& file) const;

  std::string path_;
  std::string folder_;
  const FileSource* files_;
  std::map<std::string, std::vector<Entry>> by_file_;
};

}  // namespace vtc::commands
