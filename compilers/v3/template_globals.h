#pragma once

#include "common/base/name_table.h"

namespace vtc::v3 {

// The names that a template takes from JavaScript and not from its component.
// clang-format off
inline constexpr NameTable template_globals{{
    "Infinity", "undefined", "NaN", "isFinite", "isNaN", "parseFloat", "parseInt", "decodeURI", "decodeURIComponent",
    "encodeURI", "encodeURIComponent", "Math", "Number", "Date", "Array", "Object", "Boolean", "String", "RegExp",
    "Map", "Set", "JSON", "Intl", "BigInt", "console", "Error", "Symbol"}};
// clang-format on

inline bool is_global(std::string_view name) {
  return template_globals.contains(name) || PackedName(name) == "require";
}

// Vue's migration build keeps these for itself.
inline bool is_reserved_for_filters(std::string_view name) {
  return name.front() == '_' && name.starts_with("_filter_");
}

// What such a name means depends on what is around it, which a list of names does not say.
inline bool needs_syntax_tree(std::string_view name, bool is_variable) {
  return is_reserved_for_filters(name) || (is_variable && is_global(name));
}

}  // namespace vtc::v3
