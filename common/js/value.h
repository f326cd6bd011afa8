#pragma once

#include <string_view>

#include "common/base/buffer.h"
#include "common/base/list.h"

namespace vtc::js {

struct ValueEntry;

// A JavaScript value made of literals alone. A lone surrogate in a string is kept as its three-byte form.
struct Value {
  enum class Type : std::uint8_t { undefined, null, boolean, number, bigint, string, array, object };

  Type type = Type::undefined;
  double number = 0;           // Also a boolean, as 0 or 1.
  std::string_view text = {};  // A string, or the decimal digits of a bigint.
  // An array's items, which have no key, or an object's properties in the order of `for...in`.
  List<ValueEntry> entries = {};

  bool is_nullish() const { return type == Type::undefined || type == Type::null; }
  bool is_primitive() const { return type != Type::array && type != Type::object; }
};

struct ValueEntry {
  std::string_view key;
  Value value;
};

bool is_truthy(const Value& value);
// As `String(value)` and `Number(value)`.
std::string_view to_string(const Value& value, Arena& arena);
double to_number(const Value& value, Arena& arena);
// As `JSON.stringify(value, null, 2)` on an array or object.
void append_json(Buffer& out, const Value& value);

}  // namespace vtc::js
