#include "app/output/plan/plan_page.h"

#include <algorithm>
#include <map>
#include <set>

#include "common/base/paths.h"
#include "migration/audit/rule.h"

namespace vtc::output {
namespace {

using plan::Stage;
using plan::Verdict;

// With the blank line that parts it from the next application.
constexpr std::size_t most_plan_lines = 79;
// Dependencies are what a plan is read for, so any other table gets this part of their rows.
constexpr std::size_t lesser_table_divisor = 4;

constexpr std::pair<std::string_view, std::string_view> subject_titles[] = {
    {"template", "Templates"}, {"script", "Scripts"},     {"router", "Router"},     {"store", "Store"},
    {"i18n", "Translations"},  {"library", "UI library"}, {"packages", "Packages"}, {"style", "Styles"},
};

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
  return std::to_string(count) + ' ' + std::string(count == 1 ? one : many);
}

std::string unless_zero(std::size_t count) { return count != 0 ? std::to_string(count) : ""; }

void keep_rows(Table& table, std::size_t most) {
  if (table.rows.size() <= most) return;
  table.note =
      "And " + std::to_string(table.rows.size() - most) + " more: `--format markdown` lists all. " + table.note;
  table.rows.resize(most);
}

std::string some_of(const std::vector<std::string>& names, std::size_t most) {
  std::string text;
  for (std::size_t index = 0; index < std::min(names.size(), most); ++index)
    text += (index != 0 ? ", " : "") + names[index];
  return names.size() > most ? text + " and " + std::to_string(names.size() - most) + " more" : text;
}

class PlanPage {
 public:
  PlanPage(const plan::Plan& plan, std::size_t most_rows)
      : plan_(plan), survey_(*plan.survey), most_rows_(most_rows), lesser_rows_(most_rows / lesser_table_divisor + 1) {}

  Page build(const Written* written) {
    page_.title = "Migration plan for " + name();
    page_.summary = summary();
    if (written != nullptr) add_written(*written);
    add_toolchain();
    add_framework_uses();
    add_dependencies();
    add_work();
    add_tasks();
    add_unread();
    if (!plan_.steps.empty()) page_.sections.push_back({.title = "Next steps", .steps = plan_.steps});
    return std::move(page_);
  }

 private:
  void add_table(std::string title, Table table, std::size_t most) {
    if (table.rows.empty() && table.note.empty()) return;
    keep_rows(table, most);
    page_.sections.push_back({.title = std::move(title), .table = std::move(table)});
  }

  std::string name() const {
    const std::string& own = survey_.layout().package_name;
    if (plan_.folder == ".") return own.empty() ? std::string(file_name(survey_.layout().root)) : own;
    return own.empty() || own == file_name(plan_.folder) ? plan_.folder : own + " in " + plan_.folder;
  }

  std::string summary() const {
    if (plan_.is_done()) return survey_.unread.empty() ? "No work is left." : "No work is left in what could be read.";
    std::set<std::string_view> files;
    for (const audit::Finding* finding : survey_.findings) files.insert(finding->place.file);
    const FindingCounts work = count_work(plan_);
    std::string text = counted(work.total(), "finding", "findings");
    if (work.total() != 0) {
      text += " in " + counted(files.size(), "file", "files") + ": " + std::to_string(work.safe_fixes) + " safe, " +
              std::to_string(work.unsafe_fixes) + " unsafe, " + std::to_string(work.by_hand()) + " by hand";
    }
    const auto blockers = static_cast<std::size_t>(
        std::count_if(plan_.dependencies.begin(), plan_.dependencies.end(), [](auto& each) { return each.blocks; }));
    if (blockers != 0) text += ". " + counted(blockers, "package blocks", "packages block") + " the move";
    if (!survey_.unread.empty())
      text += ". " + counted(survey_.unread.size(), "file was", "files were") + " not read in full";
    return text + '.';
  }

  void add_written(const Written& written) {
    std::string text = "Nothing was changed.";
    if (!written.files.empty()) {
      text = "Wrote " + counted(written.files.size(), "file", "files") + ", with " +
             counted(written.fixes, "fix", "fixes") + " (" + std::to_string(written.unsafe_fixes) + " unsafe) and " +
             counted(written.settings.size(), "change", "changes") + " to settings. Nothing was installed or run.";
    }
    PageSection section{
        .title = "Written", .paragraphs = {text}, .table = {.header = {"File", "Change"}, .alignment = "ll"}};
    if (!written.list_note.empty()) section.paragraphs.push_back(written.list_note);
    for (const plan::SettingChange& change : written.settings)
      section.table.rows.push_back({path_in_application(plan_, change.file), change.description});
    if (section.table.rows.size() > lesser_rows_) {
      section.table.note = "And " + std::to_string(section.table.rows.size() - lesser_rows_) + " more.";
      section.table.rows.resize(lesser_rows_);
    }
    page_.sections.push_back(std::move(section));
  }

  void add_toolchain() {
    std::string text = plan::describe_toolchain(survey_.layout());
    std::vector<std::string> files;
    for (const plan::SettingChange& change : plan_.coming_changes) {
      std::string file = path_in_application(plan_, change.file);
      if (std::count(files.begin(), files.end(), file) == 0) files.push_back(std::move(file));
    }
    if (!files.empty()) text += " The switch writes " + some_of(files, lesser_rows_ + 2) + '.';
    page_.sections.push_back({.title = "Toolchain", .paragraphs = {text}});
  }

  void add_framework_uses() {
    Table table{.header = {"API", "Uses", "First in", "What to write"}, .alignment = "lrll"};
    for (const plan::PlacedTask& use : plan_.framework_uses) {
      table.rows.push_back({use.title, std::to_string(use.places.size()),
                            path_in_application(plan_, use.places.front().file), use.advice});
    }
    add_table("Uses of the framework, to move by hand", std::move(table), most_rows_);
  }

  void add_dependencies() {
    Table table{.header = {"Package", "Verdict", "Successor", "Files", "Why"}, .alignment = "lllrl"};
    std::vector<std::string> kept;
    for (const plan::JudgedDependency& each : plan_.dependencies) {
      if (each.verdict == Verdict::keep) {
        kept.push_back(each.name);
        continue;
      }
      std::string successor;
      if (each.successor) {
        successor = each.successor->name == each.name && !each.successor->version.empty() ? "" : each.successor->name;
        successor += (successor.empty() || each.successor->version.empty() ? "" : " ") + each.successor->version;
      }
      table.rows.push_back({each.name + ' ' + each.version,
                            std::string(name_of(each.verdict)) + (each.blocks ? ", blocks" : ""), successor,
                            unless_zero(each.uses), each.reason});
    }
    if (!kept.empty()) table.note = "Keep " + std::to_string(kept.size()) + ": " + some_of(kept, lesser_rows_) + '.';
    add_table("Dependencies", std::move(table), most_rows_);
  }

  void add_work() {
    std::map<std::string_view, FindingCounts> by_subject;
    for (const audit::Finding* finding : survey_.findings) by_subject[subject_of(*finding->rule)].add(*finding);
    Table table{.header = {"Subject", "Safe", "Unsafe", "By hand"}, .alignment = "lrrr"};
    for (const auto& [subject, counts] : by_subject) {
      const auto* const title = std::find_if(std::begin(subject_titles), std::end(subject_titles),
                                             [name = subject](const auto& each) { return each.first == name; });
      table.rows.push_back({std::string(title != std::end(subject_titles) ? title->second : subject),
                            unless_zero(counts.safe_fixes), unless_zero(counts.unsafe_fixes),
                            unless_zero(counts.by_hand())});
    }
    std::sort(table.rows.begin(), table.rows.end());
    if (!table.rows.empty()) table.note = "An unsafe fix rests on an assumption, which MIGRATION.md will name.";
    if (plan_.fixes_for_vue2 != 0)
      table.note += ' ' + counted(plan_.fixes_for_vue2, "safe fix", "safe fixes") + " can ship on Vue 2.7 today.";
    add_table("Work on the sources", std::move(table), std::size(subject_titles) + 1);
  }

  void add_tasks() {
    Table table{.header = {"At stake", "File", "What"}, .alignment = "lll"};
    for (const plan::PlacedTask& task : plan_.tasks) {
      const std::string file = task.places.empty() ? "" : path_in_application(plan_, task.places.front().file);
      table.rows.push_back({std::string(name_of(task.stake)), file, task.title});
    }
    add_table(plan_.stage == Stage::on_vue2 ? "Settings that the switch leaves to you"
                                            : "Work by hand on packages and settings",
              std::move(table), plan_.stage == Stage::on_vue2 ? lesser_rows_ : most_rows_);
  }

  void add_unread() {
    Table table{.header = {"File", "Reason"}, .alignment = "ll"};
    for (const audit::FileReport* file : survey_.unread) {
      std::string place = path_in_application(plan_, file->file);
      if (const auto& at = file->reason_position)
        place += ':' + std::to_string(at->line) + ':' + std::to_string(at->column);
      table.rows.push_back({std::move(place), std::string(file->reason)});
    }
    add_table("Not read", std::move(table), lesser_rows_);
  }

  const plan::Plan& plan_;
  const plan::Survey& survey_;
  std::size_t most_rows_;
  std::size_t lesser_rows_;
  Page page_;
};

}  // namespace

FindingCounts count_work(const plan::Plan& plan) {
  FindingCounts counts;
  for (const audit::Finding* finding : plan.survey->findings) counts.add(*finding);
  return counts;
}

std::string_view name_of(Verdict verdict) {
  constexpr std::string_view names[] = {"keep", "upgrade", "replace", "remove", "unknown"};
  return names[static_cast<std::size_t>(verdict)];
}

std::string_view name_of(plan::Stake stake) {
  constexpr std::string_view names[] = {"install", "build", "run", "behaviour", "tooling"};
  return names[static_cast<std::size_t>(stake)];
}

std::string path_in_application(const plan::Plan& plan, std::string_view path) {
  return relative_path(plan.survey->layout().root, plan.survey->files.absolute(path));
}

Page plan_page(const plan::Plan& plan, const Written* written, std::size_t most_rows) {
  return PlanPage(plan, most_rows).build(written);
}

void write_plan_text(TextWriter& out, const plan::Plan& plan, const Written* written) {
  Arena scratch;
  for (std::size_t most_rows = most_plan_lines;; --most_rows) {
    scratch.reset();
    const Page page = plan_page(plan, written, most_rows);
    TextWriter trial(scratch, false);
    write_page_text(trial, page);
    const auto lines = static_cast<std::size_t>(std::count(trial.view().begin(), trial.view().end(), '\n'));
    if (lines <= most_plan_lines || most_rows == 1) return write_page_text(out, page);
  }
}

}  // namespace vtc::output
