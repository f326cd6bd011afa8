#include "migration/plan/plan.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "common/base/line_index.h"
#include "common/base/paths.h"
#include "migration/plan/framework_uses.h"
#include "migration/plan/migrate.h"
#include "migration/plan/next_steps.h"
#include "migration/plan/old_tests.h"
#include "migration/plan/settings/settings.h"

namespace vtc::plan {
namespace {

std::vector<PlacedTask> place_tasks(std::vector<Task> tasks, const FileSource& files) {
  std::stable_sort(tasks.begin(), tasks.end(), [](auto& left, auto& right) { return left.stake < right.stake; });
  std::vector<PlacedTask> placed;
  placed.reserve(tasks.size());
  std::map<std::string_view, std::vector<Position*>> by_file;
  for (Task& task : tasks) {
    PlacedTask& own =
        placed.emplace_back(PlacedTask{std::move(task.id), task.stake, std::move(task.title), std::move(task.advice)});
    for (Spot& spot : task.spots) own.places.push_back({std::move(spot.file), {.offset = spot.offset}});
    for (TaskPlace& place : own.places) by_file[place.file].push_back(&place.start);
  }
  Arena scratch;
  for (const auto& [file, starts] : by_file) {
    scratch.reset();
    const FileContent content = files.read(file);
    const LineIndex lines(scratch, content.text);
    for (Position* start : starts) *start = lines.position(start->offset);
  }
  return placed;
}

std::vector<Task> open_tasks(const Survey& survey) {
  std::vector<Task> tasks = review_dependencies(survey);
  for (Task& task : review_settings(survey)) tasks.push_back(std::move(task));
  if (std::optional<Task> task = review_tests(survey)) tasks.push_back(std::move(*task));
  const std::vector<std::string>& settled = survey.layout().settled_tasks;
  std::erase_if(tasks, [&](const Task& task) { return std::count(settled.begin(), settled.end(), task.id) != 0; });
  return tasks;
}

std::vector<JudgedDependency> worst_dependencies_first(std::vector<JudgedDependency> dependencies) {
  const auto urgency = [](const JudgedDependency& each) {
    return std::tuple(each.blocks, each.verdict == Verdict::unknown, each.verdict != Verdict::keep, each.uses);
  };
  std::stable_sort(dependencies.begin(), dependencies.end(),
                   [&](const auto& left, const auto& right) { return urgency(left) > urgency(right); });
  return dependencies;
}

// Fixes of one group go together, so one that needs Vue 3 holds back the others.
std::size_t count_fixes_for_vue2(const Survey& survey) {
  std::set<std::string> held_groups;
  for (const audit::Finding* finding : survey.findings) {
    const audit::Fix* const fix = finding->fix;
    if (fix != nullptr && !fix->runs_on_vue2 && !fix->group.empty()) held_groups.insert(fix->group.label());
  }
  return static_cast<std::size_t>(std::count_if(survey.findings.begin(), survey.findings.end(), [&](auto* finding) {
    const audit::Fix* const fix = finding->fix;
    return fix != nullptr && fix->is_safe() && fix->runs_on_vue2 && !held_groups.contains(fix->group.label());
  }));
}

// Switches the settings in memory, without the fixes, to see what that changes and what it leaves.
void rehearse_switch(std::vector<Plan>& plans, const std::vector<std::string>& paths) {
  const Survey& any = *plans.front().survey;
  OverlayFiles files(any.files);
  std::map<std::string_view, Plan*> switched;
  for (Plan& plan : plans) {
    if (plan.stage != Stage::on_vue2) continue;
    Switch move(*plan.survey, *plan.survey, files);
    switch_application(move);
    plan.coming_changes = move.changes();
    switched.emplace(plan.survey->layout().root, &plan);
  }
  if (switched.empty()) return;
  const project::Project after(paths, files, any.scheduler, any.options.delimiters());
  for (const project::App& app : after.apps()) {
    const auto found = switched.find(app.layout().root);
    if (found == switched.end()) continue;
    Plan& plan = *found->second;
    plan.tasks =
        place_tasks(review_settings({after, app, files, any.scheduler, any.options, plan.survey->findings}), files);
  }
}

Plan plan_of(const Survey& survey) {
  const std::string folder = relative_path(survey.files.absolute("."), survey.layout().root);
  Plan plan{.survey = &survey,
            .folder = folder.empty() ? "." : folder,
            .stage = stage_of(survey.layout()),
            .dependencies = worst_dependencies_first(judge_dependencies(survey))};
  if (plan.stage == Stage::switched || plan.stage == Stage::on_vue3) {
    plan.tasks = place_tasks(open_tasks(survey), survey.files);
  } else {
    plan.fixes_for_vue2 = count_fixes_for_vue2(survey);
  }
  if (plan.stage == Stage::framework) plan.framework_uses = place_tasks(find_framework_uses(survey), survey.files);
  return plan;
}

}  // namespace

bool Plan::is_done() const {
  const bool is_read = std::all_of(survey->unread.begin(), survey->unread.end(), [](const audit::FileReport* file) {
    return file->severity_of_unread() == audit::Severity::info;
  });
  const bool has_moved = stage == Stage::switched || stage == Stage::on_vue3 || stage == Stage::loose;
  return has_moved && is_read && survey->findings.empty() && tasks.empty();
}

std::vector<Plan> make_plans(const Inspection& inspection, const std::vector<std::string>& paths) {
  std::vector<Plan> plans;
  for (const Survey& survey : inspection.surveys()) plans.push_back(plan_of(survey));
  rehearse_switch(plans, paths);
  for (Plan& plan : plans) plan.steps = next_steps(plan);
  return plans;
}

}  // namespace vtc::plan
