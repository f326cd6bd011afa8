#pragma once

#include <string_view>

#include "common/base/buffer.h"
#include "common/base/scan.h"
#include "common/base/text.h"

namespace vtc::v3 {

inline constexpr std::string_view component_prefix = "_component_";
inline constexpr std::string_view directive_prefix = "_directive_";
// Ends the name of a component that may be the one being compiled.
inline constexpr std::string_view self_reference_suffix = "__self";

// The local variable that holds a resolved component or directive.
inline std::string_view asset_id(Arena& arena, std::string_view prefix, std::string_view name) {
  using namespace byte_class;
  Buffer id(arena, prefix.size() + name.size());
  id << prefix;
  for (std::size_t index = 0; index < name.size();) {
    const std::size_t other = AnyBut<Letter, Range<'0', '9'>, OneOf<'_'>>::find(name, index);
    id << make_span(index, other).in(name);
    if (other == name.size()) break;
    if (name[other] == '-') {
      id << '_';
      index = other + 1;
      continue;
    }
    const std::size_t size = code_point_at(name, other).size;
    for_each_utf16_unit(name.substr(other, size), [&id](char16_t unit) { id << std::uint32_t{unit}; });
    index = other + size;
  }
  return id.view();
}

}  // namespace vtc::v3
