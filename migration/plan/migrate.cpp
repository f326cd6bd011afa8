#include "migration/plan/migrate.h"

#include <algorithm>

#include "common/base/paths.h"
#include "migration/plan/dependencies/dependencies.h"
#include "migration/plan/record_origin.h"
#include "migration/plan/settings/settings.h"
#include "migration/plan/toolchain_fate.h"

namespace vtc::plan {
namespace {

bool is_to_be_switched(const Survey& survey) { return stage_of(survey.layout()) == Stage::on_vue2; }
bool is_on_framework(const Survey& survey) { return stage_of(survey.layout()) == Stage::framework; }

void want_imported(Switch& move, const std::map<std::string, std::set<std::string>>& by_root) {
  const auto imported = by_root.find(move.original().layout().root);
  if (imported == by_root.end()) return;
  for (const std::string& package : imported->second) move.want(package, {});
}

}  // namespace

void switch_application(Switch& move) {
  switch_settings(move);
  switch_dependencies(move, judge_dependencies(move.original()));
  record_origin(move);
}

Migration::Migration(const Inspection& original, const std::vector<std::string>& paths, const fix::Options& options)
    : original_(&original), paths_(&paths), files_(original.surveys().front().files) {
  fix::Options staying = options;
  staying.keeps_vue2 = staying.keeps_packages = true;
  apply_fixes(paths_of_apps([](const Survey& each) { return is_on_framework(each) && !is_before_vue27(each); }),
              staying);

  const std::vector<std::string> moving = paths_of_apps([](const Survey& each) { return !is_on_framework(each); });
  PackagesByRoot imported = apply_fixes(moving, options);
  if (std::any_of(original.surveys().begin(), original.surveys().end(), is_to_be_switched)) {
    switch_all(imported);
    // The new packages and settings can bring more fixes within reach, which a second run must not find.
    for (auto& [root, packages] : apply_fixes(moving, options)) imported[root].merge(packages);
  }
  add_packages(imported);
}

template <class Test>
std::vector<std::string> Migration::paths_of_apps(Test is_wanted) const {
  std::set<const Survey*> wanted;
  for (const Survey& survey : original_->surveys()) {
    if (is_wanted(survey)) wanted.insert(&survey);
  }
  std::vector<std::string> paths;
  std::copy_if(paths_->begin(), paths_->end(), std::back_inserter(paths),
               [&](const std::string& path) { return wanted.contains(&original_->survey_of(path)); });
  return paths;
}

Migration::PackagesByRoot Migration::apply_fixes(const std::vector<std::string>& paths, const fix::Options& options) {
  if (paths.empty()) return {};
  const fix::Outcome& outcome =
      fixes_.emplace_back(fix::fix(paths, files_, original_->surveys().front().scheduler, options));
  for (const fix::ChangedFile& file : outcome.files) {
    if (files_.is_file(file.path)) {
      files_.set(file.path, {file.after});
    } else {
      files_.add(file.path, {file.after});
    }
    old_texts_.emplace(files_.absolute(file.path), file.before);
  }
  PackagesByRoot imported;
  for (const fix::AppliedFix& applied : outcome.applied) {
    for (const std::string_view package : applied.fix.packages)
      imported[original_->survey_of(applied.file).layout().root].emplace(package);
  }
  return imported;
}

void Migration::switch_all(const PackagesByRoot& imported) {
  const OverlayFiles fixed_files = files_;
  const Survey& any = original_->surveys().front();
  const Inspection fixed(*paths_, fixed_files, any.scheduler, any.options);
  for (const Survey& survey : original_->surveys()) {
    if (!is_to_be_switched(survey)) continue;
    Switch move(survey, fixed.survey_of(join_path(survey.layout().root, "package.json")), files_);
    want_imported(move, imported);
    switch_application(move);
    note_changes(move);
  }
}

void Migration::add_packages(const PackagesByRoot& imported) {
  for (const Survey& survey : original_->surveys()) {
    if (stage_of(survey.layout()) == Stage::loose) continue;
    Switch move(survey, survey, files_);
    want_imported(move, imported);
    if (!move.wanted().empty()) add_wanted_dependencies(move);
    note_changes(move);
  }
}

void Migration::note_changes(const Switch& move) {
  old_texts_.insert(move.old_texts().begin(), move.old_texts().end());
  for (const SettingChange& change : move.changes()) setting_changes_[move.original().layout().root].push_back(change);
}

}  // namespace vtc::plan
