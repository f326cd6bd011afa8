#pragma once

#include <vector>

#include "migration/plan/switch.h"
#include "migration/plan/task.h"

// The settings of the bundler, Babel, ESLint, Jest and TypeScript. They are read and edited, never run.
namespace vtc::plan {

void switch_settings(Switch& move);

// What they still hold of Vue 2, in an application that has been switched.
std::vector<Task> review_settings(const Survey& survey);

}  // namespace vtc::plan
