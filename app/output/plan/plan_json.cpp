#include "app/output/plan/plan_json.h"

#include "common/base/paths.h"

namespace vtc::output {
namespace {

void write_count_member(JsonWriter& json, std::string_view name, std::size_t count) {
  json.key(name).integer(static_cast<std::int64_t>(count));
}

void write_dependency_json(JsonWriter& json, const plan::JudgedDependency& dependency) {
  json.begin_object().key("name").string(dependency.name).key("version").string(dependency.version);
  write_count_member(json, "uses", dependency.uses);
  json.key("verdict").string(name_of(dependency.verdict));
  if (const auto& successor = dependency.successor) {
    json.key("successor").begin_object().key("name").string(successor->name);
    if (!successor->version.empty()) json.key("version").string(successor->version);
    json.end_object();
  }
  json.key("blocks").boolean(dependency.blocks);
  if (!dependency.reason.empty()) json.key("reason").string(dependency.reason);
  json.end_object();
}

void write_tasks_json(JsonWriter& json, const std::vector<plan::PlacedTask>& tasks, std::string_view working_folder) {
  json.begin_array();
  for (const plan::PlacedTask& task : tasks) {
    json.begin_object().key("id").string(task.id).key("stake").string(name_of(task.stake));
    json.key("title").string(task.title).key("advice").string(task.advice).key("places").begin_array();
    for (const plan::TaskPlace& place : task.places)
      json.begin_object()
          .key("file")
          .string(relative_path(working_folder, place.file))
          .key("start")
          .position(place.start)
          .end_object();
    json.end_array().end_object();
  }
  json.end_array();
}

}  // namespace

void write_plan_json(JsonWriter& json, const plan::Plan& plan, const Written* written) {
  const plan::Survey& survey = *plan.survey;
  const std::string working_folder = survey.files.absolute(".");
  json.begin_object().key("root").string(plan.folder).key("toolchain").string(plan::name_of(survey.layout().toolchain));
  json.key("stage").string(name_of(plan.stage)).key("done").boolean(plan.is_done()).key("dependencies").begin_array();
  for (const plan::JudgedDependency& dependency : plan.dependencies) write_dependency_json(json, dependency);

  const FindingCounts work = count_work(plan);
  json.end_array().key("work").begin_object();
  write_count_member(json, "safe", work.safe_fixes);
  write_count_member(json, "unsafe", work.unsafe_fixes);
  write_count_member(json, "byHand", work.by_hand());
  write_count_member(json.end_object(), "fixesForVue2", plan.fixes_for_vue2);
  write_tasks_json(json.key("tasks"), plan.tasks, working_folder);
  write_tasks_json(json.key("frameworkUses"), plan.framework_uses, working_folder);

  json.key("unread").begin_array();
  for (const audit::FileReport* file : survey.unread) {
    json.begin_object().key("file").string(relative_path(working_folder, survey.files.absolute(file->file)));
    json.key("reason").string(file->reason);
    if (file->reason_position) json.key("start").position(*file->reason_position);
    json.end_object();
  }
  json.end_array().key("steps").begin_array();
  for (const plan::Step& step : plan.steps)
    json.begin_object().key("action").string(step.action).key("command").string(step.command).end_object();
  json.end_array();
  if (written != nullptr) {
    json.key("written").begin_array();
    for (const std::string& file : written->files)
      json.string(relative_path(working_folder, absolute_path(survey.layout().root, file)));
    json.end_array();
  }
  json.end_object();
}

}  // namespace vtc::output
