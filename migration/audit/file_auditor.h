#pragma once

#include "analysis/project/project.h"
#include "common/base/line_index.h"
#include "migration/audit/audit.h"
#include "migration/audit/checks.h"
#include "migration/audit/draft.h"
#include "migration/audit/path_names.h"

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
  RuleChecks checks;
};

// Marks the file as skipped, if there are any such parts. The reason goes to `kept`.
void note_unread(FileReport& report, const List<Unread>& parts, const LineIndex& lines, Arena& kept);

// Audits one file after another in the same scratch memory, and keeps only the findings.
// A place in another file than the one being audited is left without positions: its line is 0.
class FileAuditor {
 public:
  FileAuditor(const Setting& setting, Arena& kept)
      : setting_(&setting),
        kept_(&kept),
        modules_(*setting.files, setting.options->delimiters(), setting.project->documents()) {}

  // `index` is the file's place among the given paths.
  FileReport audit(std::size_t index, List<SharedFinding>& shared);
  // Those that a check of any file so far has rested on. The paths are absolute.
  const NameMap<bool>& unread_files() const { return unread_files_; }
  // Those in which a kept span may lie past the text, by the names that reports give them.
  const NameMap<bool>& files_to_relocate() const { return files_to_relocate_; }

 private:
  // Gives the parts that were not read.
  List<Unread> check_script_templates(Context& context);
  std::string_view keep_file(std::string_view file, Span span);
  FileReport refused(const Document& document, const Unread& refusal, const LineIndex& lines);
  void collect(const List<Draft*>& drafts, const Document& document, const LineIndex& lines, FileReport& report,
               List<SharedFinding>& shared);
  bool apply_level(Finding& finding) const;

  Finding keep(Finding finding, const LineIndex& lines);
  Place keep(const Place& place, const LineIndex& lines);
  const Fix* keep(const Fix& fix);
  std::string_view keep(std::string_view text);

  const Setting* setting_;
  Arena* kept_;
  Arena scratch_;
  project::ModuleCache modules_;
  NameMap<bool> unread_files_;
  NameMap<bool> files_to_relocate_;
  NameMap<std::string_view> kept_texts_;  // Most messages repeat, so each is stored once.
  std::string_view file_;
  std::string_view shown_file_;
};

}  // namespace vtc::audit
