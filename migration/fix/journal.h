#pragma once

#include <map>
#include <string>
#include <vector>

#include "migration/fix/trial.h"

namespace vtc::fix {

// What the passes have done so far, in terms of the files as they were at first.
class Journal {
 public:
  Journal(OverlayFiles& files, Arena& memory) : files_(&files), memory_(&memory) {}

  // Before the trial that adds it is recorded.
  void note_new_file(std::string_view file) { history_of(file, "").is_new = true; }
  // For a trial that passed its checks.
  void record(Trial& trial);
  // Fills `files` and `applied`.
  void conclude(Outcome& outcome);

 private:
  struct History {
    std::string original;
    std::vector<source::EditedText> rewrites;
    std::size_t number = 0;
    bool is_new = false;
  };

  History& history_of(std::string_view file, std::string_view present_text);
  void note(const audit::Finding& finding, std::size_t batch);
  std::size_t batch_of(std::size_t file_number);

  OverlayFiles* files_;
  Arena* memory_;
  std::map<std::string, History, std::less<>> histories_;
  std::vector<std::size_t> tied_to_;  // A forest over the files' numbers. Each tree is one batch.
  std::vector<AppliedFix> applied_;   // Until the end, `start.offset` is in bytes and `batch` is a file's number.
};

}  // namespace vtc::fix
