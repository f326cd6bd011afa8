#pragma once

#include <string_view>

#include "common/base/scan.h"

namespace vtc::html {

// Cuts a `style` attribute at its semicolons, as both versions do.
template <class Visit>
void for_each_declaration(std::string_view style, Visit visit) {
  std::size_t start = 0;
  std::size_t next_parenthesis = 0;
  for (std::size_t end = style.find(';'); end != std::string_view::npos; end = style.find(';', end + 1)) {
    if (next_parenthesis <= end) next_parenthesis = AnyOf<'(', ')'>::find(style, end);
    if (style.substr(next_parenthesis).starts_with(')')) continue;  // As in `url(a;b)`.
    visit(style.substr(start, end - start));
    start = end + 1;
  }
  visit(style.substr(start));
}

}  // namespace vtc::html
