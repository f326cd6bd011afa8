#pragma once

#include <string_view>

namespace vtc::output {

// Calls `visit(part, is_code)` for each part of a message in turn. Code is what stands between two backticks.
template <class Visit>
void split_prose(std::string_view text, Visit visit) {
  while (true) {
    const std::size_t open = text.find('`');
    const std::size_t close = open == std::string_view::npos ? open : text.find('`', open + 1);
    if (close == std::string_view::npos) return visit(text, false);
    visit(text.substr(0, open), false);
    visit(text.substr(open + 1, close - open - 1), true);
    text.remove_prefix(close + 1);
  }
}

}  // namespace vtc::output
