#include "common/js/query.h"

namespace vtc::js {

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

bool is_boolean(const Node* node, bool value) {
  node = without_casts(node);
  return is(node, Kind::boolean) && (as<Literal>(node)->value == "true") == value;
}

}  // namespace vtc::js
