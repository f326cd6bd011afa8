#include "migration/audit/facts/keys.h"

#include <algorithm>
#include <charconv>

#include "common/base/name_table.h"
#include "common/base/text.h"

namespace vtc::audit {
namespace {

struct NamedKey {
  int code;
  std::string_view modifier;
};

// clang-format off
constexpr NamedKey named_keys[] = {
    {8, "backspace"}, {9, "tab"}, {12, "clear"}, {13, "enter"}, {17, "control"}, {19, "pause"}, {20, "caps-lock"},
    {27, "esc"}, {32, "space"}, {33, "page-up"}, {34, "page-down"}, {35, "end"}, {36, "home"}, {37, "left"},
    {38, "up"}, {39, "right"}, {40, "down"}, {44, "print-screen"}, {45, "insert"}, {46, "delete"},
    {93, "context-menu"}, {144, "num-lock"}, {145, "scroll-lock"},
};
// clang-format on

constexpr NameTable filtering_modifiers{{"self", "exact", "ctrl", "shift", "alt", "meta"}};
constexpr NameTable acting_modifiers{{"stop", "prevent", "capture", "once", "passive", "native", "middle"}};

}  // namespace

bool filters_events(std::string_view modifier) { return filtering_modifiers.contains(modifier); }

bool names_key(std::string_view modifier) {
  return !modifier.empty() && !filters_events(modifier) && !acting_modifiers.contains(modifier);
}

bool is_standard_key(std::string_view modifier) {
  const bool is_character = utf16_length(modifier) == 1;
  const bool is_function_key = modifier.starts_with('f') && key_code_in(modifier.substr(1)) != 0;
  return is_character || is_function_key || modifier == "escape" || modifier.starts_with("arrow-") ||
         std::any_of(std::begin(named_keys), std::end(named_keys),
                     [&](NamedKey key) { return key.modifier == modifier; });
}

int key_code_in(std::string_view modifier) {
  int code = 0;
  std::from_chars(modifier.data(), modifier.data() + modifier.size(), code);
  return code;
}

std::string_view key_modifier_for(int code, Arena& arena) {
  constexpr int f1 = 112;
  constexpr int f12 = 123;
  if (code >= 'A' && code <= 'Z') return (Buffer(arena) << to_lower(static_cast<char>(code))).view();
  if (code >= f1 && code <= f12) return (Buffer(arena) << 'f' << code - f1 + 1).view();
  const NamedKey* const key =
      std::find_if(std::begin(named_keys), std::end(named_keys), [&](NamedKey each) { return each.code == code; });
  return key != std::end(named_keys) ? key->modifier : std::string_view{};
}

}  // namespace vtc::audit
