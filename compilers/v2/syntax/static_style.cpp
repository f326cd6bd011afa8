#include "compilers/v2/syntax/static_style.h"

#include "common/base/key_order.h"
#include "common/base/scan.h"
#include "common/base/span.h"
#include "common/base/text.h"
#include "compilers/v2/syntax/line_break.h"

namespace vtc::v2 {
namespace {

// A value starts right after a colon and ends with its line.
void add_declaration(Arena& arena, std::string_view declaration, NameMap<std::string_view>& declarations) {
  for (std::size_t colon = declaration.find(':'); colon != std::string_view::npos;
       colon = declaration.find(':', colon + 1)) {
    const std::size_t line_end = find_line_break(declaration, colon);
    if (line_end == colon + 1) continue;
    const std::string_view property = trim(declaration.substr(0, colon));
    if (property != "__proto__")
      declarations.at(arena, property) = trim(make_span(colon + 1, line_end).in(declaration));
    return;
  }
}

}  // namespace

NameMap<std::string_view> parse_static_style(Arena& arena, std::string_view style) {
  NameMap<std::string_view> declarations;
  std::size_t start = 0;
  std::size_t next_parenthesis = 0;
  for (std::size_t end = style.find(';'); end != std::string_view::npos; end = style.find(';', end + 1)) {
    if (next_parenthesis <= end) next_parenthesis = AnyOf<'(', ')'>::find(style, end);
    if (style.substr(next_parenthesis).starts_with(')')) continue;  // As in `url(a;b)`.
    add_declaration(arena, style.substr(start, end - start), declarations);
    start = end + 1;
  }
  add_declaration(arena, style.substr(start), declarations);
  return in_key_order(arena, declarations);
}

}  // namespace vtc::v2
