#include "app/commands/migrate/save_migration.h"

#include <algorithm>
#include <map>
#include <utility>

#include "app/commands/fix/patches.h"
#include "app/commands/migrate/work_list_file.h"
#include "app/output/fix/unified_diff.h"
#include "common/base/paths.h"

namespace vtc::commands {
namespace {

class MigrationSaver {
 public:
  MigrationSaver(const plan::Migration& migration, const plan::Inspection& after, const std::vector<plan::Plan>& plans)
      : migration_(migration), after_(after), plans_(plans), written_(plans.size()), assumptions_(plans.size()) {
    for (const fix::Outcome& outcome : migration.fixes()) note_fixes(outcome);
    for (std::size_t index = 0; index < plans.size(); ++index) note_settings(index);
  }

  Result<std::vector<output::Written>> save(const FileSource& before, Host& host) {
    for (const auto& [path, old_text] : migration_.old_texts())
      add_file({path, old_text, migration_.files().read(path).text}, before);
    for (std::size_t index = 0; index < plans_.size(); ++index) add_work_list(index, before, host);
    // Should the process be killed between two renames, a second run still finds the project on Vue 2.
    std::stable_partition(files_.begin(), files_.end(),
                          [](const auto& file) { return file_name(file.path) != "package.json"; });

    const std::vector<Patch> patches = patches_of(files_, before, host);
    std::vector<Replacement> replacements;
    replacements.reserve(patches.size());
    for (const Patch& patch : patches)
      replacements.push_back({patch.path, patch.before, patch.after, !before.is_file(patch.path)});
    if (const MaybeFailure failure = replacements.empty() ? MaybeFailure{} : host.replace(replacements))
      return *failure;
    return std::move(written_);
  }

 private:
  std::size_t plan_of(std::string_view file) const {
    return static_cast<std::size_t>(&after_.survey_of(file) - after_.surveys().data());
  }

  void note_fixes(const fix::Outcome& outcome) {
    std::map<std::string_view, std::vector<const fix::AppliedFix*>> unsafe_by_file;
    for (const fix::AppliedFix& applied : outcome.applied) {
      output::Written& written = written_[plan_of(applied.file)];
      ++written.fixes;
      if (applied.fix.is_safe()) continue;
      ++written.unsafe_fixes;
      unsafe_by_file[applied.file].push_back(&applied);
    }
    std::map<std::string_view, std::string_view> old_texts;
    for (const fix::ChangedFile& file : outcome.files) old_texts[file.path] = file.before;
    for (const auto& [file, fixes] : unsafe_by_file) {
      const std::vector<std::uint32_t> lines =
          old_texts.contains(file) ? output::lines_after(old_texts[file], migration_.files().read(file).text)
                                   : std::vector<std::uint32_t>();
      const std::size_t index = plan_of(file);
      for (const fix::AppliedFix* applied : fixes) {
        const std::uint32_t line = applied->start.line;
        assumptions_[index].push_back({std::string(applied->fix.assumption), std::string(applied->fix.description),
                                       output::path_in_application(plans_[index], file),
                                       line - 1 < lines.size() ? lines[line - 1] : line});
      }
    }
  }

  void note_settings(std::size_t index) {
    const auto found = migration_.setting_changes().find(plans_[index].survey->layout().root);
    if (found == migration_.setting_changes().end()) return;
    written_[index].settings = found->second;
    for (const plan::SettingChange& change : found->second) {
      if (!change.assumption.empty())
        assumptions_[index].push_back(
            {change.assumption, change.description, output::path_in_application(plans_[index], change.file)});
    }
  }

  void add_file(fix::ChangedFile file, const FileSource& before) {
    if (file.before == file.after) return;
    const std::string path = std::exchange(file.path, relative_path(before.absolute("."), file.path));
    files_.push_back(std::move(file));
    const std::size_t index = plan_of(path);
    written_[index].files.push_back(output::path_in_application(plans_[index], path));
  }

  // A project that was never vtc's to move gets no file that it did not ask for.
  void add_work_list(std::size_t index, const FileSource& before, Host& host) {
    const plan::Plan& plan = plans_[index];
    const bool has_changes = !written_[index].files.empty();
    const bool is_under_way =
        plan.stage == plan::Stage::switched || plan.stage == plan::Stage::framework || plan.stage == plan::Stage::loose;
    const bool has_list = before.is_file(join_path(plan.survey->layout().root, "MIGRATION.md"));
    if (!has_changes && (!is_under_way || (plan.is_done() && !has_list))) return;
    WorkListFile list = prepare_work_list(plan, assumptions_[index], has_changes, host);
    written_[index].list_note = std::move(list.note);
    add_file(std::move(list.file), before);
  }

  const plan::Migration& migration_;
  const plan::Inspection& after_;
  const std::vector<plan::Plan>& plans_;
  std::vector<output::Written> written_;
  std::vector<std::vector<output::Assumption>> assumptions_;
  std::vector<fix::ChangedFile> files_;
};

}  // namespace

Result<std::vector<output::Written>> save_migration(const plan::Migration& migration, const FileSource& before,
                                                    const plan::Inspection& after, const std::vector<plan::Plan>& plans,
                                                    Host& host) {
  return MigrationSaver(migration, after, plans).save(before, host);
}

}  // namespace vtc::commands
