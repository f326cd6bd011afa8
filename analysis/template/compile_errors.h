#pragma once

#include <string_view>

#include "analysis/template/template.h"

namespace vtc::audit {

struct CompileError {
  std::string_view id;
  int vue_code = -1;  // Vue 3's number for it.
  Span span;          // In the file.
  std::string_view message;
};

// What each compiler rejects in a template, in source order.
struct CompileErrors {
  List<CompileError> vue2;
  List<CompileError> vue3;
};

// Past a limit the file is refused through `diagnostics`.
CompileErrors compile_both(const Template& model, Arena& arena, Diagnostics& diagnostics);

}  // namespace vtc::audit
