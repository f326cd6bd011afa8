#pragma once

#include <optional>
#include <span>

#include "common/base/text.h"
#include "compilers/v3/ast.h"
#include "compilers/v3/helpers.h"
#include "compilers/v3/queries.h"

// Which props a tree for code alone leaves unread until the transform leaves their element.
namespace vtc::v3 {

// The key, and every directive without a shorthand of `:` or `@` but a bare v-model.
inline bool is_read_early(std::string_view name) {
  const PackedName packed(name);
  return (name.starts_with("v-") && packed != "v-model") || name.front() == '#' || packed == "key" || packed == ":key";
}

// A transform looks at the props of these before it leaves them, or adds one.
inline bool needs_all_props(const Element& element) {
  using enum html::NamedTag;
  if (element.named_tag == slot || element.named_tag == template_ || switches_namespace(element)) return true;
  return element.built_in == Helper::transition;
}

// Gives nothing if all must be read now.
inline std::optional<std::span<const html::Attribute>> props_to_read_early(const Element& element,
                                                                           std::span<const html::Attribute> attributes,
                                                                           std::string_view source, Arena& arena) {
  if (needs_all_props(element)) return std::nullopt;
  List<html::Attribute> early;
  for (const html::Attribute& attribute : attributes) {
    if (!attribute.is_plain) return std::nullopt;
    const std::string_view name = attribute.name.in(source);
    const char initial = source[attribute.name.begin + static_cast<int>(name.front() == ':')];
    if (!AnyOf<'v', '#', 'k', 'i'>::matches(initial)) continue;
    const PackedName packed(name);
    if (packed == "is" || packed == ":is" || (packed == "v-model" && element.is_native_tag)) return std::nullopt;
    if (!is_read_early(name)) continue;
    if (name.starts_with("v-pre") || name.starts_with("v-bind")) return std::nullopt;
    early.push_back(arena, attribute);
  }
  return std::span<const html::Attribute>(early.begin(), early.size());
}

}  // namespace vtc::v3
