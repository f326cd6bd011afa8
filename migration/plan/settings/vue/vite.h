#pragma once

#include "migration/plan/settings/checkup.h"

namespace vtc::plan::settings {

// The call that makes Vite's plugin for Vue 3; null if the file has none.
const js::Node* vite_plugin_call(const SettingsFile& file);

}  // namespace vtc::plan::settings
