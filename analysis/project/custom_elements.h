#pragma once

#include <algorithm>
#include <string_view>

#include "common/base/list.h"

namespace vtc::project {

// The tags that `ignoredElements`, `isCustomElement` or `customElements.define` name.
struct CustomElements {
  struct Pattern {
    std::string_view text;
    bool is_prefix = false;
  };
  static constexpr std::size_t most_patterns = 256;

  List<Pattern> patterns;

  void add(Arena& arena, Pattern pattern) {
    if (!pattern.text.empty() && patterns.size() < most_patterns) patterns.push_back(arena, pattern);
  }
  bool covers(std::string_view tag) const {
    return std::any_of(patterns.begin(), patterns.end(), [tag](const Pattern& pattern) {
      return pattern.is_prefix ? tag.starts_with(pattern.text) : tag == pattern.text;
    });
  }
};

}  // namespace vtc::project
