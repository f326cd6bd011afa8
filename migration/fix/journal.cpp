#include "migration/fix/journal.h"

#include <algorithm>

#include "common/base/line_index.h"

namespace vtc::fix {

void Journal::record(Trial& trial) {
  for (const auto& [name, file] : trial.files()) history_of(name, file.old_text);
  for (const Bundle* bundle : trial.chosen()) {
    const std::size_t batch = batch_of(histories_.find(bundle->edits.begin()->first)->second.number);
    for (const auto& [name, edits] : bundle->edits) tied_to_[batch_of(histories_.find(name)->second.number)] = batch;
    for (const auto& [name, text] : bundle->new_files) {
      if (const auto added = histories_.find(name); added != histories_.end())
        tied_to_[batch_of(added->second.number)] = batch;
    }
    for (const audit::Finding* finding : bundle->findings) note(*finding, batch);
  }
  for (auto& [name, file] : trial.files()) histories_.find(name)->second.rewrites.push_back(std::move(*file.rewrite));
}

Journal::History& Journal::history_of(std::string_view file, std::string_view present_text) {
  if (const auto known = histories_.find(file); known != histories_.end()) return known->second;
  tied_to_.push_back(tied_to_.size());
  return histories_[std::string(file)] = {.original = std::string(present_text), .number = tied_to_.back()};
}

void Journal::note(const audit::Finding& finding, std::size_t batch) {
  const std::string_view file = finding.place.file;
  const std::vector<source::EditedText>& rewrites = history_of(file, files_->hold(file).text).rewrites;
  std::uint32_t offset = finding.place.span.begin;
  for (std::size_t pass = rewrites.size(); pass > 0; --pass) offset = rewrites[pass - 1].old_offset(offset);

  audit::Fix fix{.description = memory_->copy(finding.fix->description),
                 .assumption = memory_->copy(finding.fix->assumption),
                 .runs_on_vue2 = finding.fix->runs_on_vue2};
  for (const std::string_view package : finding.fix->packages) fix.packages.push_back(*memory_, memory_->copy(package));
  applied_.push_back({finding.rule, memory_->copy(file), {.offset = offset}, fix, batch});
}

std::size_t Journal::batch_of(std::size_t file_number) {
  while (tied_to_[file_number] != file_number) file_number = tied_to_[file_number] = tied_to_[tied_to_[file_number]];
  return file_number;
}

void Journal::conclude(Outcome& outcome) {
  std::stable_sort(applied_.begin(), applied_.end(), [](const AppliedFix& left, const AppliedFix& right) {
    return std::pair(left.file, left.start.offset) < std::pair(right.file, right.start.offset);
  });
  auto applied = applied_.begin();
  Arena scratch;
  for (auto& [name, history] : histories_) {
    scratch.reset();
    const LineIndex lines(scratch, history.original);
    for (; applied != applied_.end() && applied->file == name; ++applied) {
      applied->start = lines.position(applied->start.offset);
      applied->batch = batch_of(applied->batch);
    }
    const std::string& text = files_->hold(name).text;
    if (text != history.original)
      outcome.files.push_back({name, std::move(history.original), text, batch_of(history.number), history.is_new});
  }
  outcome.applied = std::move(applied_);
}

}  // namespace vtc::fix
