#pragma once

#include <optional>
#include <string_view>

#include "analysis/diff/meaning.h"

namespace vtc::diff {

// Two phrases that differ, one for each version.
struct Contrast {
  Kind kind;
  std::string_view v2;
  std::string_view v3;
};

// Such as: sets `title` to "Home".
std::string_view describe(Arena& arena, const Fact& fact);

// Each gives nothing if the two mean the same. The layout of code does not count.
std::optional<Contrast> contrast_facts(Arena& arena, const Fact& in_v2, const Fact& in_v3);
// Of the parts of a text or a comment. A version that renders nothing there has no parts.
std::optional<Contrast> contrast_content(Arena& arena, Kind kind, const List<Value>& in_v2, const List<Value>& in_v3);

}  // namespace vtc::diff
