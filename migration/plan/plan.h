#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "common/base/position.h"
#include "migration/plan/dependencies/dependencies.h"
#include "migration/plan/inspection.h"
#include "migration/plan/switch.h"
#include "migration/plan/toolchain_fate.h"

namespace vtc::plan {

struct TaskPlace {
  std::string file;  // Absolute.
  Position start;
};

// A task with its spots as lines and columns.
struct PlacedTask {
  std::string id;
  Stake stake = Stake::run;
  std::string title;
  std::string advice;
  std::vector<TaskPlace> places;
};

struct Step {
  std::string action;
  std::string command;
};

// What is left to do for one application. It points into the inspection that it was made from.
struct Plan {
  const Survey* survey = nullptr;
  std::string folder;  // From the working folder.
  Stage stage = Stage::loose;
  std::vector<JudgedDependency> dependencies;  // Blockers first, and `keep` last.
  std::size_t fixes_for_vue2 = 0;              // Safe, and the result still runs on Vue 2.7.
  std::vector<SettingChange> coming_changes;   // What the switch will do to the settings.
  // Worst first. Before the switch they are those that it will leave in the settings, at their places after it.
  std::vector<PlacedTask> tasks;
  std::vector<PlacedTask> framework_uses;
  std::vector<Step> steps;

  bool is_done() const;
};

// One for each application, in the order of the inspection's surveys. `paths` are those of the inspection.
std::vector<Plan> make_plans(const Inspection& inspection, const std::vector<std::string>& paths);

}  // namespace vtc::plan
