#pragma once

#include <optional>
#include <string_view>

#include "analysis/project/layout/app_layout.h"
#include "common/base/list.h"

namespace vtc::project {

struct NuxtImport {
  std::string_view name;  // In Pascal case: `FormField` for `components/form/Field.vue`.
  int rank = 0;           // Of two files with one name, Nuxt takes that of the lower rank.
};

// None unless Nuxt imports the file by itself.
std::optional<NuxtImport> nuxt_import(std::string_view file, const AppLayout& app, Arena& arena);

// The name that a file's path below a `components` folder suggests, where no configuration says; empty outside one.
std::string_view name_suggested_by_path(std::string_view file, const AppLayout& app, Arena& arena);

}  // namespace vtc::project
