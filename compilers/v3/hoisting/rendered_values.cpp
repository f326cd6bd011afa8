#include "compilers/v3/hoisting/rendered_values.h"

#include "common/base/key_order.h"
#include "common/base/text.h"
#include "compilers/v3/inline_style.h"

namespace vtc::v3 {
namespace {

using ValueType = js::Value::Type;

// Later declarations replace earlier ones.
void merge_styles(const js::Value& value, NameMap<js::Value>& merged, Arena& arena) {
  if (value.type == ValueType::string) {
    for (const auto& declaration : parse_inline_style(arena, value.text)) {
      merged.at(arena, declaration.name) = {.type = ValueType::string, .text = declaration.value};
    }
  }
  for (const js::ValueEntry& entry : value.entries) {
    if (value.type == ValueType::array) {
      merge_styles(entry.value, merged, arena);
    } else {
      merged.at(arena, entry.key) = entry.value;
    }
  }
}

void append_property_name(Buffer& out, std::string_view key, Arena& arena) {
  const std::string_view name = key.starts_with("--") ? key : hyphenate(arena, key);
  if (name.starts_with("webkit-") || name.starts_with("moz-") || name.starts_with("ms-")) out << '-';
  out << name;
}

}  // namespace

std::string_view display_text(const js::Value& value, Arena& arena) {
  if (value.is_nullish()) return {};
  if (value.is_primitive()) return js::to_string(value, arena);
  Buffer json(arena);
  js::append_json(json, value);
  return json.view();
}

std::string_view class_text(const js::Value& value, Arena& arena) {
  if (value.type == ValueType::string) return trim(value.text);
  Buffer names(arena);
  for (const js::ValueEntry& entry : value.entries) {
    if (value.type == ValueType::object) {
      if (js::is_truthy(entry.value)) names << entry.key << ' ';
    } else if (const std::string_view item = class_text(entry.value, arena); !item.empty()) {
      names << item << ' ';
    }
  }
  return trim(names.view());
}

std::string_view style_text(const js::Value& value, Arena& arena) {
  if (value.type == ValueType::string) return value.text;
  NameMap<js::Value> merged;
  merge_styles(value, merged, arena);
  Buffer text(arena);
  for (const auto& declaration : in_key_order(arena, merged)) {
    if (declaration.value.type != ValueType::string && declaration.value.type != ValueType::number) continue;
    append_property_name(text, declaration.name, arena);
    text << ':' << js::to_string(declaration.value, arena) << ';';
  }
  return text.view();
}

}  // namespace vtc::v3
