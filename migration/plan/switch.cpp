#include "migration/plan/switch.h"

namespace vtc::plan {

void Switch::edit(SettingChange change, std::vector<source::Edit> edits) {
  const FileContent content = files_->read(change.file);
  source::sort_edits(edits);
  if (!content.ok() || source::any_overlap(edits)) return;
  std::string text = source::EditedText(content.text, edits).take_text();
  if (text == content.text) return;
  old_texts_.emplace(change.file, content.text);
  files_->set(change.file, {std::move(text)});
  changes_.push_back(std::move(change));
}

void Switch::create(SettingChange change, std::string text) {
  if (files_->is_file(change.file)) return;
  old_texts_.emplace(change.file, "");
  files_->add(change.file, {std::move(text)});
  changes_.push_back(std::move(change));
}

}  // namespace vtc::plan
