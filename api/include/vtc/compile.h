#pragma once

#include <optional>
#include <string>
#include <vector>

#include "vtc/options.h"
#include "vtc/source.h"

namespace vtc::api_1 {

struct CompilerMessage {
  std::string id;  // Stable, unlike the wording.
  std::string message;
  Range range;
  std::optional<int> vue_code;  // Vue 3's number for the same error.
};

struct CompilerMessages {
  std::vector<CompilerMessage> errors;  // There is code even so, as with the official compilers.
  std::vector<CompilerMessage> warnings;
  std::vector<CompilerMessage> sfc_errors;  // Faults in the blocks of a .vue file.
};

struct Vue2Code {
  Outcome outcome;
  CompilerMessages messages;
  std::string render;
  std::vector<std::string> static_render_fns;
};

struct Vue3Code {
  Outcome outcome;
  CompilerMessages messages;
  std::string code;
  std::string preamble;    // With `inline_render`: the imports and hoists.
  std::string source_map;  // With `source_map`: JSON.
};

struct CompileResult {
  Vue2Code v2;
  Vue3Code v3;
};

// The code that the official compilers generate, for one version or for both.
Vue2Code compile(const SourceFile& file, const Vue2Options& options);
Vue3Code compile(const SourceFile& file, const Vue3Options& options);
CompileResult compile(const SourceFile& file, const CompilerOptions& options = {});

}  // namespace vtc::api_1
