#include "migration/plan/settings/settings.h"

// Not written yet.
namespace vtc::plan {

void switch_settings(Switch& /*move*/) {}
std::vector<Task> review_settings(const Survey& /*survey*/) { return {}; }

}  // namespace vtc::plan
