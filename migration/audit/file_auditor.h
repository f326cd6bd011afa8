#pragma once

#include <vector>

#include "analysis/source/template/template.h"
#include "common/base/line_index.h"
#include "migration/audit/audit.h"
#include "migration/audit/draft.h"
#include "migration/audit/path_names.h"

namespace vtc::project {
class Project;
}

namespace vtc::audit {

// A finding that may become one with findings of other files.
struct SharedFinding {
  Finding finding;
  std::string_view key;
  const Place* cause = nullptr;
};

// What every file of one audit is read with.
struct Setting {
  const FileSource* files;
  const project::Project* project;
  const Options* options;
  const PathNames* names;
  std::vector<const Rule*> rules;
};

// Audits one file after another in the same scratch memory, and keeps only the findings.
// A place in another file than the one being audited is left without positions: its line is 0.
class FileAuditor {
 public:
  FileAuditor(const Setting& setting, Arena& kept) : setting_(&setting), kept_(&kept) {}

  // `index` is the file's place among the given paths.
  FileReport audit(std::size_t index, List<SharedFinding>& shared);

 private:
  const Template* read_template(std::string_view source, Diagnostics& diagnostics, FileReport& report);
  void collect(const List<Draft*>& drafts, const LineIndex& lines, FileReport& report, List<SharedFinding>& shared);
  bool apply_level(Finding& finding) const;

  Finding keep(Finding finding, const LineIndex& lines);
  Place keep(const Place& place, const LineIndex& lines);
  const Fix* keep(const Fix& fix);
  std::string_view keep(std::string_view text);

  const Setting* setting_;
  Arena* kept_;
  Arena scratch_;
  NameMap<std::string_view> kept_texts_;  // Most messages repeat, so each is stored once.
  std::string_view file_;
};

}  // namespace vtc::audit
