#include "compilers/v2/syntax/static_style.h"

#include "common/base/key_order.h"
#include "common/base/span.h"
#include "common/base/text.h"
#include "common/html/style_syntax.h"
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
  html::for_each_declaration(style, [&](std::string_view text) { add_declaration(arena, text, declarations); });
  return in_key_order(arena, declarations);
}

}  // namespace vtc::v2
