#pragma once

#include <string_view>

#include "analysis/project/layout/app_layout.h"
#include "common/base/list.h"

namespace vtc::project {

// The Pascal-case names under which Nuxt would import a file: `FormField` for `components/form/Field.vue`.
List<std::string_view> nuxt_names(std::string_view file, const AppLayout& app, Arena& arena);

}  // namespace vtc::project
