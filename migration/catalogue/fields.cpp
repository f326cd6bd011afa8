#include "migration/catalogue/fields.h"

#include <algorithm>

#include "common/base/text.h"
#include "common/js/query.h"

namespace vtc::catalogue {

List<std::string_view> split_words(std::string_view text, Arena& arena) {
  List<std::string_view> words;
  for (text = trim(text); !text.empty(); text = trim_start(text.substr(words.back().size()))) {
    words.push_back(arena, text.substr(0, text.find_first_of(" \t\r\n")));
  }
  return words;
}

void Fields::fail(const js::Node* node, std::initializer_list<std::string_view> message) {
  if (!fault_.empty()) return;
  fault_ = arena_->concat(message);
  fault_offset_ = node->span.begin;
}

List<Fields::Field> Fields::object(const js::Node* node, std::string_view known) {
  List<Field> fields;
  if (!js::is(node, js::Kind::object)) {
    fail(node, {"expected an object"});
    return fields;
  }
  const List<std::string_view> known_keys = split_words(known, *arena_);
  NameMap<bool> seen;
  for (const js::Node* item : js::items_of(node)) {
    const auto* const property = js::as<js::Property>(item);
    if (property == nullptr || property->computed || property->shorthand) {
      fail(item, {"expected 'key: value'"});
      break;
    }
    const auto* const literal = js::as<js::Literal>(property->key);
    const std::string_view key = literal != nullptr ? literal->value : js::key_of(*property);
    if (!known.empty() && std::find(known_keys.begin(), known_keys.end(), key) == known_keys.end()) {
      fail(item, {"unknown key '", key, "'; the keys here are: ", known});
    } else if (std::exchange(seen.at(*arena_, key), true)) {
      fail(item, {"'", key, "' is given twice"});
    } else {
      fields.push_back(*arena_, {key, property->key, property->value});
    }
  }
  return fields;
}

std::string_view Fields::text(const js::Node* node) {
  const std::optional<std::string_view> content = js::string_of(node);
  if (!content || trim(*content).empty()) fail(node, {"expected a text in quotes"});
  return content.value_or("");
}

List<std::string_view> Fields::words(const js::Node* node) {
  if (!js::is(node, js::Kind::array)) return split_words(text(node), *arena_);
  List<std::string_view> all;
  for (const js::Node* item : js::items_of(node)) all.append(*arena_, split_words(text(item ? item : node), *arena_));
  return all;
}

bool Fields::flag(const js::Node* node) {
  if (!js::is(node, js::Kind::boolean)) fail(node, {"expected true or false"});
  return js::is_boolean(node, true);
}

List<Markup> Fields::markup(const js::Node* node) {
  List<Markup> attributes;
  for (std::string_view rest = trim(text(node)); !rest.empty(); rest = trim_start(rest)) {
    Markup& attribute = attributes.push_back(*arena_, {});
    attribute.is_bound = rest.starts_with(':');
    attribute.is_negated = rest.starts_with('!');
    if (attribute.is_bound || attribute.is_negated) rest.remove_prefix(1);
    attribute.name = rest.substr(0, rest.find_first_of("= \""));
    rest.remove_prefix(attribute.name.size());
    attribute.has_value = rest.starts_with('=');
    const std::size_t end = rest.starts_with("=\"") ? rest.find('"', 2) : std::string_view::npos;
    if (attribute.name.empty() || (attribute.has_value ? end == std::string_view::npos : attribute.is_bound)) {
      fail(node, {R"(expected attributes such as name, name="text" or :name="code")"});
      return {};
    }
    if (!attribute.has_value) continue;
    attribute.value = rest.substr(2, end - 2);
    rest.remove_prefix(end + 1);
  }
  return attributes;
}

}  // namespace vtc::catalogue
