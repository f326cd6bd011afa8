#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "common/js/query.h"

// Questions about JSON, which is held as the expression that it is. Each takes null.
namespace vtc::project {

inline const js::Node* json_at(const js::Node* object, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) object = js::property_value(object, key);
  return object;
}

// Empty unless there is a string.
inline std::string_view json_text(const js::Node* object, std::initializer_list<std::string_view> keys = {}) {
  return js::string_of(json_at(object, keys)).value_or("");
}

// The strings of a list, or the one string that stands in its place.
inline std::vector<std::string_view> json_texts(const js::Node* value) {
  if (const auto text = js::string_of(value)) return {*text};
  std::vector<std::string_view> texts;
  for (const js::Node* item : js::items_of(value)) {
    if (const auto text = js::string_of(item)) texts.push_back(*text);
  }
  return texts;
}

struct JsonMember {
  std::string_view key;
  const js::Node* value;
};

inline std::vector<JsonMember> json_members(const js::Node* object) {
  std::vector<JsonMember> members;
  for (const js::Node* item : js::items_of(object)) {
    if (const auto* member = js::as<js::Property>(item)) members.push_back({js::key_of(*member), member->value});
  }
  return members;
}

}  // namespace vtc::project
