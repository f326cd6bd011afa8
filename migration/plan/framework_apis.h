#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "analysis/project/layout/app_layout.h"

namespace vtc::plan {

struct FrameworkApi {
  enum class Form : std::uint8_t {
    option,     // Of a component.
    key,        // Of any object, or an exported name.
    member,     // Of an instance or a context, in a script or a template.
    process,    // A member of `process`.
    tag,        // In kebab case. A last `-` takes every tag that starts so.
    directive,  // Without `v-`.
    block,      // Of a .vue file.
    request,    // What is imported, or a file in it.
    path,       // From the source folder or the root. A last `/` takes a folder's scripts, a last `.` any extension.
  };

  Form form;
  std::string_view name;
  std::string_view advice;
};

// Those of the framework that ties the application to Vue 2.
std::span<const FrameworkApi> framework_apis(const project::AppLayout& app);

}  // namespace vtc::plan
