#pragma once

#include <string_view>

#include "analysis/source/template/template.h"

namespace vtc::source {

struct CompileError {
  const DiagnosticInfo* info = nullptr;
  Span span;  // In the file.
  std::string_view message;
  // Where it starts. Each is null if it starts in no such thing.
  const Attribute* attribute = nullptr;
  const Element* element = nullptr;  // In its start tag.
  const Element* parent = nullptr;   // In its content.

  bool is(const DiagnosticInfo& kind) const { return info == &kind; }
};

// What Vue 3's compiler rejects, in source order. Past a limit the file is refused through `diagnostics`.
List<CompileError> vue3_errors(const Template& model, Arena& arena, Diagnostics& diagnostics);

}  // namespace vtc::source
