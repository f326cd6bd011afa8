#pragma once

#include <rapidjson/document.h>
#include <rapidjson/pointer.h>

#include <span>
#include <string>

namespace vtc::commands {

// The value at a JSON pointer such as `/v2/phases`, or `otherwise` if there is none of that type.
template <class T>
T field(const rapidjson::Value& object, const std::string& pointer, T otherwise = {}) {
  const rapidjson::Value* const value = rapidjson::Pointer(pointer.c_str()).Get(object);
  if constexpr (std::is_same_v<T, std::string>) {
    return value != nullptr && value->IsString() ? T(value->GetString(), value->GetStringLength()) : otherwise;
  } else {
    const bool fits = value != nullptr && (std::is_floating_point_v<T> ? value->IsNumber() : value->Is<T>());
    return fits ? value->Get<T>() : otherwise;
  }
}

// Empty if there is no array there.
inline std::span<const rapidjson::Value> items(const rapidjson::Value& object, const std::string& pointer) {
  const rapidjson::Value* const value = rapidjson::Pointer(pointer.c_str()).Get(object);
  if (value == nullptr || !value->IsArray()) return {};
  return {value->Begin(), value->Size()};
}

}  // namespace vtc::commands
