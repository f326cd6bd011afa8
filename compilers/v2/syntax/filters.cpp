#include "compilers/v2/syntax/filters.h"

#include "common/base/buffer.h"
#include "common/base/scan.h"
#include "common/base/text.h"

namespace vtc::v2 {
namespace {

// Vue 2 guesses from the previous character alone, and skips only spaces to find it.
bool slash_opens_regex(std::string_view before) {
  const std::size_t last = before.find_last_not_of(' ');
  return last == std::string_view::npos || !(is_word(before[last]) || contains(").+-$]", before[last]));
}

// Any backslash before the closing mark escapes it, even one that is itself escaped.
std::size_t closing_mark(std::string_view code, std::size_t opening) {
  std::size_t index = opening;
  do {
    index = code.find(code[opening], index + 1);
  } while (index != std::string_view::npos && code[index - 1] == '\\');
  return std::min(index, code.size());
}

bool is_lone_bar(std::string_view code, std::size_t index) {
  return (index == 0 || code[index - 1] != '|') && (index + 1 == code.size() || code[index + 1] != '|');
}

}  // namespace

List<std::string_view> split_filters(Arena& arena, std::string_view expression) {
  List<std::string_view> pieces;
  std::size_t piece_start = 0;
  int parentheses = 0;
  int brackets = 0;
  int braces = 0;
  for (std::size_t index = 0; index < expression.size(); ++index) {
    switch (expression[index]) {
      case '(': ++parentheses; break;
      case ')': --parentheses; break;
      case '[': ++brackets; break;
      case ']': --brackets; break;
      case '{': ++braces; break;
      case '}': --braces; break;
      case '"':
      case '\'':
      case '`': index = closing_mark(expression, index); break;
      case '/':
        if (slash_opens_regex(expression.substr(0, index))) index = closing_mark(expression, index);
        break;
      case '|':
        if (parentheses == 0 && brackets == 0 && braces == 0 && is_lone_bar(expression, index)) {
          pieces.push_back(arena, trim(expression.substr(piece_start, index - piece_start)));
          piece_start = index + 1;
        }
        break;
      default: break;
    }
  }
  pieces.push_back(arena, trim(expression.substr(piece_start)));
  return pieces;
}

std::string_view apply_filters(Arena& arena, std::string_view expression) {
  if (!AnyOf<'|'>::occurs_in_value(expression)) return trim(expression);
  const List<std::string_view> pieces = split_filters(arena, expression);
  if (pieces.size() == 1) return pieces.front();

  Buffer code(arena, expression.size() + 8 * pieces.size());
  for (std::size_t index = pieces.size() - 1; index > 0; --index) {
    code << "_f(\"" << pieces[index].substr(0, pieces[index].find('(')) << "\")(";
  }
  code << pieces.front();
  for (std::size_t index = 1; index < pieces.size(); ++index) {
    const std::size_t open = pieces[index].find('(');
    const std::string_view rest = open == std::string_view::npos ? ")" : pieces[index].substr(open + 1);
    code << (rest == ")" ? "" : ",") << rest;
  }
  return code.view();
}

}  // namespace vtc::v2
