#pragma once

#include <string_view>
#include <vector>

#include "migration/plan/survey.h"
#include "migration/plan/task.h"

namespace vtc::plan {

// A task for each API of Nuxt 2, Quasar 1 or Gridsome that the application uses, the most used first.
// Its title is the API's name.
std::vector<Task> find_framework_uses(const Survey& survey);

}  // namespace vtc::plan
