#pragma once

#include <optional>

#include "migration/plan/survey.h"
#include "migration/plan/task.h"

namespace vtc::plan {

// Tests and stories are no part of the application, so the audit leaves them out. This names those that need Vue 2.
std::optional<Task> review_tests(const Survey& survey);

}  // namespace vtc::plan
