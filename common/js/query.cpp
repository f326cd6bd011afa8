#include "common/js/query.h"

namespace vtc::js {

const Node* without_casts(const Node* node) {
  while (const auto* cast = as<TypeCast>(node)) node = cast->expression;
  return node;
}

bool is_path(const Node* root) {
  root = without_casts(root);
  return is(root, Kind::member) || (is(root, Kind::identifier) && name_of(root) != "undefined");
}

bool is_function_value(const Node* root) {
  if (is(root, Kind::program)) {
    const Nodes& statements = as<Block>(root)->statements;
    const Node* const* first = statements.begin();
    while (first != statements.end() && is(*first, Kind::directive)) ++first;
    if (first == statements.end() || !is(*first, Kind::expression_statement)) return false;
    root = as<Wrapper>(*first)->argument;
  }
  root = without_casts(root);
  return is(root, Kind::function) || is(root, Kind::arrow);
}

std::string_view name_of(const Node* node) {
  const auto* const identifier = as<Identifier>(without_casts(node));
  return identifier != nullptr ? identifier->name : std::string_view();
}

std::optional<std::string_view> string_of(const Node* node) {
  node = without_casts(node);
  if (is(node, Kind::string)) return as<Literal>(node)->value;
  const auto* const literal = as<TemplateLiteral>(node);
  if (literal == nullptr || literal->tag != nullptr || !literal->expressions.empty()) return std::nullopt;
  return literal->texts.front();
}

std::string_view key_of(const Property& property) {
  return string_of(property.key).value_or(property.computed ? std::string_view() : name_of(property.key));
}

std::string_view member_name(const Node* node) {
  node = without_casts(node);
  if (!is(node, Kind::member)) return {};
  const Member& member = *as<Member>(node);
  return member.computed ? string_of(member.property).value_or("") : name_of(member.property);
}

const Property* find_property(const Node* object, std::string_view name) {
  object = without_casts(object);
  if (!is(object, Kind::object)) return nullptr;
  const Property* found = nullptr;
  for (const Node* item : as<Collection>(object)->items) {
    const auto* const property = as<Property>(item);
    if (property != nullptr && key_of(*property) == name) found = property;
  }
  return found;
}

const Node* property_value(const Node* object, std::string_view name) {
  const Property* const property = find_property(object, name);
  return property != nullptr ? property->value : nullptr;
}

Nodes items_of(const Node* collection) {
  const auto* const found = as<Collection>(without_casts(collection));
  return found != nullptr && found->kind != Kind::sequence ? found->items : Nodes();
}

const Node* owner_of(const Node* node) {
  node = without_casts(node);
  return is(node, Kind::member) ? as<Member>(node)->object : nullptr;
}

bool is_boolean(const Node* node, bool value) {
  node = without_casts(node);
  return is(node, Kind::boolean) && (as<Literal>(node)->value == "true") == value;
}

}  // namespace vtc::js
