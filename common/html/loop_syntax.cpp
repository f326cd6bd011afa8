#include "common/html/loop_syntax.h"

#include "common/base/text.h"

namespace vtc::html {
namespace {

// Removes the last `, name` from `variables` and returns the name. A comma inside a pattern does not count.
std::optional<std::string_view> take_last_variable(std::string_view& variables) {
  const std::size_t comma = variables.find_last_of(",}]");
  if (comma == std::string_view::npos || variables[comma] != ',') return std::nullopt;
  const std::string_view name = variables.substr(comma + 1);
  variables = variables.substr(0, comma);
  return name;
}

LoopSyntax split_variables(std::string_view left, std::string_view source) {
  std::string_view variables = trim(left);
  if (variables.starts_with('(')) variables.remove_prefix(1);
  if (variables.ends_with(')')) variables.remove_suffix(1);
  std::string_view value = variables;
  const auto last = take_last_variable(value);
  const auto before_last = last ? take_last_variable(value) : std::nullopt;
  if (before_last) return {left, variables, value, before_last, last, source};
  return {left, variables, value, last, std::nullopt, source};
}

}  // namespace

std::optional<LoopSyntax> split_loop(std::string_view v_for) {
  for (std::size_t space = 0; space < v_for.size(); ++space) {
    if (js_space_at(v_for, space) == 0) continue;
    const std::size_t word = skip_js_space(v_for, space);
    const std::string_view keyword = v_for.substr(word, 2);
    if ((keyword == "in" || keyword == "of") && js_space_at(v_for, word + 2) != 0) {
      return split_variables(v_for.substr(0, space), trim_start(v_for.substr(word + 2)));
    }
    space = word;
  }
  return std::nullopt;
}

}  // namespace vtc::html
