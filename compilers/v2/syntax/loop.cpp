#include "compilers/v2/syntax/loop.h"

#include "common/base/text.h"

namespace vtc::v2 {
namespace {

constexpr std::size_t loop_keyword_size = 2;

// The first `in` or `of` with a space on each side.
std::size_t find_loop_keyword(std::string_view value) {
  for (std::size_t index = 0; index < value.size(); ++index) {
    if (js_space_at(value, index) == 0) continue;
    index = skip_js_space(value, index);
    const std::string_view word = value.substr(index, loop_keyword_size);
    if ((word == "in" || word == "of") && js_space_at(value, index + loop_keyword_size) != 0) return index;
  }
  return std::string_view::npos;
}

// Removes the last `, name` from `variables` and returns the name. A comma inside a pattern does not count.
std::optional<std::string_view> take_last_variable(std::string_view& variables) {
  const std::size_t comma = variables.find_last_of(",}]");
  if (comma == std::string_view::npos || variables[comma] != ',') return std::nullopt;
  const std::string_view name = variables.substr(comma + 1);
  variables = variables.substr(0, comma);
  return name;
}

}  // namespace

std::optional<Loop> parse_loop(const Attribute& v_for) {
  const std::size_t keyword = find_loop_keyword(v_for.value);
  if (keyword == std::string_view::npos) return std::nullopt;

  std::string_view variables = trim(v_for.value.substr(0, keyword));
  if (variables.starts_with('(')) variables.remove_prefix(1);
  if (variables.ends_with(')')) variables.remove_suffix(1);

  Loop loop{trim(v_for.value.substr(keyword + loop_keyword_size)), variables, {}, {}, v_for.span};
  if (const auto last = take_last_variable(variables)) {
    const auto before_last = take_last_variable(variables);
    loop.alias = trim(variables);
    loop.iterator1 = trim(before_last.value_or(*last));
    if (before_last && !last->empty()) loop.iterator2 = trim(*last);
  }
  return loop;
}

}  // namespace vtc::v2
