#pragma once

#include "analysis/project/layout/configuration_values.h"

namespace vtc::project {

// Takes the source folder and the folders of auto-imported components from what nuxt.config exports.
// `settings` is empty where there is no such file.
void read_nuxt_settings(Term settings, ConfigurationValues& values, AppLayout& app, ConfigurationFiles& files);

}  // namespace vtc::project
