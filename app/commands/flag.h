#pragma once

#include <charconv>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "app/commands/options.h"
#include "app/commands/result.h"

namespace vtc::commands {

// Parsing, `--help` and the documentation all read these.
struct Flag {
  std::string_view name;        // Without the dashes.
  std::string_view value_name;  // Empty for a switch.
  std::string_view help;
  MaybeFailure (*apply)(Options&, std::string_view value) = nullptr;
  std::string_view choices;  // Separated by spaces. Empty if any value will do.
};

template <class Owner, class Value>
Value& member_of(Options& options, Value Owner::*member) {
  return static_cast<Owner&>(options).*member;
}

// A `Flag::apply` for a member that is a bool, a count, a string or a list of strings: `store<&Options::jobs>`.
template <auto member>
MaybeFailure store(Options& options, std::string_view text) {
  auto& value = member_of(options, member);
  using Value = std::remove_reference_t<decltype(value)>;
  if constexpr (std::is_same_v<Value, bool>) {
    value = true;
  } else if constexpr (std::is_integral_v<Value>) {
    const char* const end = text.data() + text.size();
    const std::from_chars_result parsed = std::from_chars(text.data(), end, value);
    if (parsed.ec == std::errc::result_out_of_range) return fail({"'", text, "' is too large"});
    if (parsed.ec != std::errc() || parsed.ptr != end) return fail({"expected a whole number, not '", text, "'"});
  } else if constexpr (std::is_same_v<Value, std::string>) {
    value = text;
  } else {
    value.emplace_back(text);
  }
  return {};
}

inline constexpr Flag target_flag{"target", "VERSION", "Only this version; both by default.", store<&Options::target>,
                                  "v2 v3"};

}  // namespace vtc::commands
