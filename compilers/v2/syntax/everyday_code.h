#pragma once

#include <algorithm>

#include "common/js/common_expression.h"
#include "compilers/v2/ast.h"
#include "compilers/v2/syntax/directive_name.h"
#include "compilers/v2/syntax/operator_call.h"

// The code that `check_code` would have nothing to say about. The parser asks while the text is at hand, which spares
// a walk over most of the tree.
namespace vtc::v2 {

inline bool is_surely_valid(const Loop& loop) {
  const auto is_name = [](std::optional<std::string_view> name) { return !name || js::is_common_name(*name); };
  return js::is_common_expression(loop.source) && is_name(loop.alias) && is_name(loop.iterator1) &&
         is_name(loop.iterator2);
}

inline bool is_surely_valid(const List<TextPart>& parts) {
  return std::all_of(parts.begin(), parts.end(),
                     [](const TextPart& part) { return !part.is_binding || js::is_common_expression(part.content); });
}

inline bool has_slot_parameters(const Attribute& directive) {
  return directive.name.front() == '#' || PackedName(directive.name) == "v-slot";
}

// A v-for is judged as a `Loop`.
inline bool is_surely_valid(const Attribute& directive, Arena& arena) {
  if (directive.value.empty() || directive.special == Special::v_for) return true;
  if (has_slot_parameters(directive)) return js::is_common_name(directive.value);
  return js::is_common_expression(directive.value) &&
         (!is_listener(directive.name) || find_operator_call(arena, directive.value).empty());
}

}  // namespace vtc::v2
