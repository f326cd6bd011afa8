#pragma once

#include <string_view>

#include "common/base/diagnostic.h"
#include "common/js/ast.h"

namespace vtc::js {

// What the text must be, and what is put around it first. Vue wraps code as text, so `a) + (b` is a valid expression.
enum class Goal : std::uint8_t {
  expression,        // CODE
  parenthesized,     // (CODE)
  arrow_parameters,  // (CODE)=>{}, whose root is the arrow function
  program,           // CODE
  // As the arguments of `new Function`, with V8's rules in place of Babel's.
  returned,             // return CODE
  variable_name,        // var CODE=_
  function_parameters,  // CODE
};

struct Dialect {
  bool typescript = false;
  bool module = false;
  bool jsx = false;
  bool decorators = false;
};

// How Vue 3's parser reads every expression, whatever `expressionPlugins` says.
inline constexpr Dialect template_dialect{.typescript = true};

// The dialect of a script, from its `lang` attribute or its file's extension.
constexpr Dialect script_dialect(std::string_view lang) {
  const bool without_jsx = lang == "ts" || lang == "mts" || lang == "cts";
  return {.typescript = without_jsx || lang == "tsx", .module = true, .jsx = !without_jsx, .decorators = true};
}

struct ParseResult {
  const Node* root = nullptr;  // Null if the code is invalid or over a limit.
  std::string_view error;      // Such as "expected `)`".
  Span error_span;
  const DiagnosticInfo* limit = nullptr;  // The limit that was passed, for `Diagnostics::refuse`.
};

// Spans are offsets into `code` plus `origin`. Names and strings are views into the arena, not into `code`.
ParseResult parse(std::string_view code, Goal goal, Dialect dialect, Arena& arena, std::uint32_t origin = 0);

}  // namespace vtc::js
