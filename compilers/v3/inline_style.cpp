#include "compilers/v3/inline_style.h"

#include "common/base/key_order.h"
#include "common/base/text.h"
#include "common/html/style_syntax.h"

namespace vtc::v3 {
namespace {

// The offset after the string that opens at `open`, or `npos` if it is never closed.
std::size_t end_of_css_string(std::string_view style, std::size_t open) {
  for (std::size_t index = open + 1; index < style.size(); ++index) {
    if (style[index] == style[open]) return index + 1;
    if (style[index] == '\\') ++index;
  }
  return std::string_view::npos;
}

std::string_view without_css_comments(Arena& arena, std::string_view style) {
  if (!contains(style, "/*")) return style;
  Buffer kept(arena, style.size());
  // Once a quote has no partner, no later one has: looking again would be quadratic.
  bool may_close_single = true;
  bool may_close_double = true;
  const std::size_t last_comment_end = style.rfind("*/");
  for (std::size_t index = 0; index < style.size();) {
    const char byte = style[index];
    if (style.substr(index).starts_with("/*") && last_comment_end != std::string_view::npos &&
        last_comment_end >= index + 2) {
      index = style.find("*/", index + 2) + 2;
      continue;
    }
    std::size_t end = index + (byte == '\\' ? 2 : 1);
    if (bool& may_close = byte == '"' ? may_close_double : may_close_single;
        may_close && (byte == '"' || byte == '\'')) {
      const std::size_t string_end = end_of_css_string(style, index);
      may_close = string_end != std::string_view::npos;
      if (may_close) end = string_end;
    }
    kept << style.substr(index, end - index);
    index = end;
  }
  return kept.view();
}

}  // namespace

NameMap<std::string_view> parse_inline_style(Arena& arena, std::string_view style) {
  NameMap<std::string_view> declarations;
  html::for_each_declaration(without_css_comments(arena, style), [&](std::string_view declaration) {
    const std::size_t colon = declaration.find(':');
    if (colon == std::string_view::npos || colon + 1 == declaration.size()) return;
    const std::string_view property = trim(declaration.substr(0, colon));
    if (property != "__proto__") declarations.at(arena, property) = trim(declaration.substr(colon + 1));
  });
  return in_key_order(arena, declarations);
}

}  // namespace vtc::v3
