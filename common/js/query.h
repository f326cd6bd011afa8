#pragma once

#include <optional>
#include <string_view>

#include "common/js/ast.h"

// Small questions about a tree. Each takes null, and sees through type casts.
namespace vtc::js {

inline const Node* without_casts(const Node* node) {
  while (const auto* cast = as<TypeCast>(node)) node = cast->expression;
  return node;
}

// Vue 3's tests on a handler or a `v-model` value. A path is a member access or a name other than `undefined`.
bool is_path(const Node* root);
// For a program, this looks at the first statement.
bool is_function_value(const Node* root);

// Empty unless `node` is an identifier.
inline std::string_view name_of(const Node* node) {
  const auto* const identifier = as<Identifier>(without_casts(node));
  return identifier != nullptr ? identifier->name : std::string_view();
}

// The content of a string, or of a template with no substitution.
inline std::optional<std::string_view> string_of(const Node* node) {
  node = without_casts(node);
  if (is(node, Kind::string)) return as<Literal>(node)->value;
  const auto* const literal = as<TemplateLiteral>(node);
  if (literal == nullptr || literal->tag != nullptr || !literal->expressions.empty()) return std::nullopt;
  return literal->texts.front();
}

// The name in `a: 1`, `"a": 1` or `["a"]: 1`; empty if it is computed.
inline std::string_view key_of(const Property& property) {
  return string_of(property.key).value_or(property.computed ? std::string_view() : name_of(property.key));
}

// The name in `x.a` or `x["a"]`; empty if it is computed or `node` is no member access.
inline std::string_view member_name(const Node* node) {
  node = without_casts(node);
  if (!is(node, Kind::member)) return {};
  const Member& member = *as<Member>(node);
  return member.computed ? string_of(member.property).value_or("") : name_of(member.property);
}

// The last property of that name in an object literal.
const Property* find_property(const Node* object, std::string_view name);
// Null if there is no such property.
const Node* property_value(const Node* object, std::string_view name);
// Of an array, an object or a pattern; none for anything else.
Nodes items_of(const Node* collection);
// The `x` in `x.a`; null unless `node` is a member access.
inline const Node* owner_of(const Node* node) {
  node = without_casts(node);
  return is(node, Kind::member) ? as<Member>(node)->object : nullptr;
}

bool is_boolean(const Node* node, bool value);

}  // namespace vtc::js
