#pragma once

#include "migration/plan/settings/checkup.h"

namespace vtc::plan::settings {

// The item of `presets` or `plugins` that a name is, or starts; null for any other string.
const js::Node* babel_item(const js::Node* name, const SettingsFile& file);

}  // namespace vtc::plan::settings
