#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/commands/flag.h"
#include "app/commands/result.h"

namespace vtc::commands {

struct FlagUse {
  std::string name;  // Without the dashes.
  std::string value;
};

struct Arguments {
  std::vector<FlagUse> flags;  // In the order given, unknown ones included.
  std::vector<std::string> operands;
};

// A node of a YAML document.
struct Setting {
  enum class Kind : std::uint8_t { null, scalar, list, map };

  Kind kind = Kind::null;
  std::string key;  // Where the parent is a map.
  std::string text;
  std::vector<Setting> children;
  std::uint32_t line = 1;  // Of the key, where there is one.
  std::uint32_t column = 1;
};

// The two general syntaxes that vtc reads. The front end supplies them, because the native libraries do not build for
// WebAssembly. They only take the text apart; what it means is decided in this layer.
struct Parsers {
  Result<Arguments> (*arguments)(std::span<const std::string> words, std::span<const Flag> flags);
  // A failure's message starts with `line:column: `.
  Result<Setting> (*yaml)(std::string_view text);
};

}  // namespace vtc::commands
