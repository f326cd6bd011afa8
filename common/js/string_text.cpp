#include "common/js/string_text.h"

#include <algorithm>

#include "common/base/text.h"
#include "common/js/fold.h"

namespace vtc::js {
namespace {

std::size_t written_escape_size(std::string_view text) {
  if (text.starts_with("\\\r\n")) return 3;
  if (text.starts_with("\\x")) return 4;
  if (text.starts_with("\\u{")) return text.find('}') + 1;
  if (text.starts_with("\\u")) {
    const bool opens_pair = to_lower(text[2]) == 'd' && contains("89ab", to_lower(text[3]));
    return opens_pair && text.substr(6).starts_with("\\u") ? 6 + (text[8] == '{' ? text.find('}') - 5 : 6) : 6;
  }
  if (is_digit(text[1])) return std::min({text.find_first_not_of("01234567", 2), text.size(), std::size_t{4}});
  return 1 + code_point_at(text, 1).size;
}

std::string_view value_of_escape(std::string_view escape, Arena& arena) {
  if (contains("'\"`\\$/", escape[1])) return escape.substr(1);
  if (escape[1] == '\n' || escape[1] == '\r') return {};
  if (escape[1] == 'n') return "\n";
  return fold(arena.concat({"'", escape, "'"}), arena).value_or(Value{.text = escape}).text;
}

}  // namespace

StringPiece first_string_piece(std::string_view source, Span rest, Arena& arena) {
  const std::string_view text = rest.in(source);
  const auto piece = [rest](std::string_view value, std::size_t size) {
    return StringPiece{value, make_span(rest.begin, rest.begin + size)};
  };
  if (text.front() == '\r') return piece("\n", text.starts_with("\r\n") ? 2 : 1);
  if (text.front() == '\\' && text.size() > 1) {
    const std::string_view escape = text.substr(0, written_escape_size(text));
    return piece(value_of_escape(escape, arena), escape.size());
  }
  const std::string_view run = text.substr(0, text.find_first_of("\\\r", 1));
  return piece(run, run.size());
}

void append_string_text(Buffer& out, std::string_view value, char quote) {
  for (std::size_t index = 0; index < value.size(); ++index) {
    const char byte = value[index];
    if (byte == '\r' || (byte == '\n' && quote != '`')) {
      out << (byte == '\n' ? "\\n" : "\\r");
      continue;
    }
    if (byte == quote || byte == '\\' || (quote == '`' && value.substr(index, 2) == "${")) out << '\\';
    out << byte;
  }
}

}  // namespace vtc::js
