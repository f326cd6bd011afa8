#include "migration/audit/facts/style_imports.h"

#include "common/base/text.h"

namespace vtc::audit {

List<StyleImport> style_imports(const source::Stylesheet& sheet, Arena& arena) {
  List<StyleImport> imports;
  const std::string_view text = sheet.source.substr(0, sheet.span.end);
  for (std::size_t at = text.find('@', sheet.span.begin); at != std::string_view::npos; at = text.find('@', at + 1)) {
    const std::string_view word = text.substr(at + 1, text.find_first_of(" \t\r\n\"'(@", at + 1) - at - 1);
    if (word != "import" && word != "use" && word != "forward" && word != "require") continue;
    const std::size_t open = text.find_first_of("\"'\n;@", at + 1);
    if (open == std::string_view::npos || !contains("\"'", text[open])) continue;
    const std::size_t close = text.find_first_of("\"'\n", open + 1);
    if (close == std::string_view::npos || text[close] != text[open]) continue;

    Span request = make_span(open + 1 + (text[open + 1] == '~' ? 1 : 0), close);
    constexpr std::string_view modules = "node_modules/";
    if (const std::size_t folder = request.in(text).find(modules); folder != std::string_view::npos)
      request = make_span(request.begin + folder + modules.size(), close);
    const std::size_t end = close + (text.substr(close + 1).starts_with(';') ? 2 : 1);
    imports.push_back(arena, {make_span(at, end), make_span(open + 1, close), request});
  }
  return imports;
}

}  // namespace vtc::audit
