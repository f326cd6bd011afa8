#include "compilers/v2/syntax/assignment.h"

#include <algorithm>

#include "common/base/text.h"

namespace vtc::v2 {
namespace {

struct Subscript {
  std::string_view object;
  std::string_view key;
};

// Splits at the last outermost `[`. Like Vue 2, it passes over the first character and knows no escapes in strings.
Subscript split_subscript(std::string_view path) {
  std::size_t open = 0;
  std::size_t close = 0;
  std::size_t depth = 0;
  for (std::size_t index = 1; index < path.size(); ++index) {
    const char byte = path[index];
    if (byte == '"' || byte == '\'') {
      index = std::min(path.find(byte, index + 1), path.size());
    } else if (byte == '[') {
      if (depth++ == 0) open = index;
    } else if (byte == ']' && depth > 0) {
      if (--depth == 0) close = index;
    }
  }
  return {path.substr(0, open), close > open ? path.substr(open + 1, close - open - 1) : std::string_view{}};
}

}  // namespace

std::string_view assignment_code(Arena& arena, std::string_view target, std::string_view value) {
  const std::string_view path = trim(target);
  if (path.ends_with(']') && contains(path, '[')) {
    const Subscript subscript = split_subscript(path);
    return arena.concat({"$set(", subscript.object, ", ", subscript.key, ", ", value, ")"});
  }
  const std::size_t dot = path.rfind('.');
  if (dot == std::string_view::npos) return arena.concat({target, "=", value});
  return arena.concat({"$set(", path.substr(0, dot), ", \"", path.substr(dot + 1), "\", ", value, ")"});
}

}  // namespace vtc::v2
