#include "migration/audit/facts/style_declarations.h"

#include <algorithm>

#include "analysis/project/styled_classes.h"
#include "common/base/text.h"

namespace vtc::audit {

List<StyleStatement> statements_in(const source::Stylesheet& sheet, Span range, Arena& arena) {
  const std::string_view text = sheet.source.substr(0, range.end);
  const auto last_of = [&](std::string_view closer, std::size_t from) {
    const std::size_t found = text.find(closer, from);
    return found != std::string_view::npos ? found + closer.size() - 1 : text.size() - 1;
  };
  List<StyleStatement> statements;
  Span piece;
  const auto end_piece = [&](std::size_t end) {
    const std::string_view words = piece.in(text);
    if (words.empty()) return;
    const std::string_view name = words.substr(0, 1 + project::leading_name(words.substr(1)).size());
    const std::string_view rest = trim(words.substr(name.size()));
    statements.push_back(arena,
                         {make_span(piece.begin, end), name, rest.starts_with(':') ? trim(rest.substr(1)) : rest});
  };

  int blocks = 0;
  int parentheses = 0;
  for (std::size_t at = range.begin; at < text.size(); ++at) {
    const std::size_t begin = at;
    const char byte = text[at];
    const std::string_view pair = text.substr(at, 2);
    if (pair == "/*" || (pair == "//" && parentheses == 0)) {
      at = last_of(pair == "/*" ? "*/" : "\n", at + 2);
    } else if (byte == '{' || byte == '}' || (byte == ';' && parentheses == 0)) {
      if (byte == ';' && blocks == 0) end_piece(at + 1);
      blocks += int(byte == '{') - int(byte == '}');
      piece = {};
    } else if (!is_html_space(byte)) {
      if (byte == '"' || byte == '\'') at = last_of(text.substr(at, 1), at + 1);
      if (pair == "#{" || pair == "@{") at = last_of("}", at);
      parentheses = std::max(0, parentheses + int(byte == '(') - int(byte == ')'));
      piece = make_span(piece.empty() ? begin : piece.begin, at + 1);
    }
  }
  if (blocks == 0) end_piece(piece.end);
  return statements;
}

}  // namespace vtc::audit
