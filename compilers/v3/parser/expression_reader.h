#pragma once

#include <optional>
#include <string_view>

#include "common/base/diagnostic.h"
#include "common/js/parse.h"
#include "compilers/v3/ast.h"

namespace vtc::v3 {

// Makes the tree's expressions and, when identifiers will be prefixed, parses them.
class ExpressionReader {
 public:
  ExpressionReader(std::string_view source, bool parses_code, Arena& arena, Diagnostics& diagnostics)
      : source_(source), parses_code_(parses_code), arena_(&arena), diagnostics_(&diagnostics) {}

  // Without a goal the code is not parsed.
  Expression* read(std::string_view code, Span span, std::optional<js::Goal> goal = js::Goal::parenthesized) const;
  Expression* read_static(std::string_view text, Span span) const;
  // Null if `v_for` has no `in` or `of`, or nothing after it.
  LoopParts* read_loop(const Expression& v_for) const;

 private:
  Expression* read_loop_part(const Expression& v_for, std::string_view part, std::size_t offset, js::Goal goal) const;

  std::string_view source_;
  bool parses_code_;
  Arena* arena_;
  Diagnostics* diagnostics_;
};

}  // namespace vtc::v3
