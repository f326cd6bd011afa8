#pragma once

#include <optional>
#include <span>

#include "common/base/text.h"
#include "compilers/v3/ast.h"
#include "compilers/v3/helpers.h"
#include "compilers/v3/queries.h"

// Which props a tree for code alone leaves unread until the transform leaves their element.
namespace vtc::v3 {

// `:id` for `v-bind:id`. Any other name stays as it is.
inline std::string_view without_v_bind(std::string_view name) {
  return name.starts_with("v-bind:") ? name.substr(sizeof "v-bind" - 1) : name;
}

inline bool is_model(std::string_view name) {
  constexpr std::string_view model = "v-model";
  return name.starts_with(model) && (name.size() == model.size() || AnyOf<':', '.'>::matches(name[model.size()]));
}

// The key, and every directive that is no binding, listener or v-model.
inline bool is_read_early(std::string_view name) {
  if (name.starts_with("v-")) return !is_model(name) && !name.starts_with("v-on:") && !name.starts_with("v-bind:");
  const PackedName packed(name);
  return name.front() == '#' || packed == "key" || packed == ":key";
}

// Its name may have modifiers unless it is a binding's, and its value may be in single quotes.
inline bool has_everyday_form(const html::Attribute& attribute, std::string_view name) {
  using Odd = Scanner<byte_class::NonAscii, byte_class::Control, byte_class::OneOf<'[', '\\', '"', '\'', '<'>>;
  if (attribute.is_plain) return true;
  const bool may_have_dots = AnyOf<'@', '#'>::matches(name.front()) || without_v_bind(name).starts_with("v-");
  return attribute.form != html::ValueForm::unquoted && !Odd::occurs_in(name) &&
         (may_have_dots || !AnyOf<'.'>::occurs_in(name));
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
    const std::string_view name = attribute.name.in(source);
    if (!has_everyday_form(attribute, name)) return std::nullopt;
    const char initial = source[attribute.name.begin + static_cast<int>(name.front() == ':')];
    if (!AnyOf<'v', '#', 'k', 'i'>::matches(initial)) continue;
    const PackedName packed(without_v_bind(name));
    if (packed == "is" || packed == ":is" || name == "v-bind:key") return std::nullopt;
    if (!is_read_early(name)) continue;
    if (name.starts_with("v-pre") || name.starts_with("v-bind")) return std::nullopt;
    early.push_back(arena, attribute);
  }
  return std::span<const html::Attribute>(early.begin(), early.size());
}

}  // namespace vtc::v3
