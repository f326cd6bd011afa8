#pragma once

#include <algorithm>
#include <string_view>

#include "common/base/name_map.h"
#include "common/base/text.h"

namespace vtc {

// A canonical integer up to 2^32 - 2.
constexpr bool is_array_index(std::string_view key) {
  constexpr std::string_view largest = "4294967294";
  if (key.empty() || !std::all_of(key.begin(), key.end(), is_digit)) return false;
  if (key.size() > 1 && key.front() == '0') return false;
  return key.size() < largest.size() || (key.size() == largest.size() && key <= largest);
}

// The entries as a JavaScript object lists them: array indices first, ascending, then the rest as they were added.
template <class Value>
NameMap<Value> in_key_order(Arena& arena, const NameMap<Value>& map) {
  List<std::string_view> indices;
  for (const auto& entry : map) {
    if (is_array_index(entry.name)) indices.push_back(arena, entry.name);
  }
  if (indices.empty()) return map;

  std::sort(indices.begin(), indices.end(), [](std::string_view left, std::string_view right) {
    return left.size() != right.size() ? left.size() < right.size() : left < right;
  });
  NameMap<Value> ordered;
  for (const std::string_view index : indices) ordered.at(arena, index);
  for (const auto& entry : map) ordered.at(arena, entry.name) = entry.value;
  return ordered;
}

}  // namespace vtc
