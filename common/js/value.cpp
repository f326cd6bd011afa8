#include "common/js/value.h"

#include <cmath>
#include <limits>

#include "common/base/quote.h"
#include "common/js/number.h"

namespace vtc::js {
namespace {

void append_indented_json(Buffer& out, const Value& value, std::size_t indent) {
  using enum Value::Type;
  if (value.type == string) return append_quoted(out, value.text);
  if (value.type == number && std::isfinite(value.number)) return append_number(out, value.number);
  if (value.is_primitive()) {
    out << (value.type != boolean ? "null" : is_truthy(value) ? "true" : "false");
    return;
  }

  constexpr std::size_t step = 2;
  const bool is_object = value.type == object;
  bool is_empty = true;
  out << (is_object ? '{' : '[');
  for (const ValueEntry& entry : value.entries) {
    if (is_object && entry.value.type == undefined) continue;
    (out << (is_empty ? "\n" : ",\n")).repeat(' ', indent + step);
    is_empty = false;
    if (is_object) {
      append_quoted(out, entry.key);
      out << ": ";
    }
    append_indented_json(out, entry.value, indent + step);
  }
  if (!is_empty) (out << '\n').repeat(' ', indent);
  out << (is_object ? '}' : ']');
}

}  // namespace

bool is_truthy(const Value& value) {
  switch (value.type) {
    case Value::Type::boolean:
    case Value::Type::number: return value.number != 0 && !std::isnan(value.number);
    case Value::Type::bigint: return value.text != "0";
    case Value::Type::string: return !value.text.empty();
    default: return !value.is_nullish();
  }
}

std::string_view to_string(const Value& value, Arena& arena) {
  switch (value.type) {
    case Value::Type::undefined: return "undefined";
    case Value::Type::null: return "null";
    case Value::Type::boolean: return is_truthy(value) ? "true" : "false";
    case Value::Type::bigint:
    case Value::Type::string: return value.text;
    case Value::Type::object: return "[object Object]";
    default: break;
  }
  Buffer text(arena, 32);
  if (value.type == Value::Type::number) append_number(text, value.number);
  for (const ValueEntry& item : value.entries) {
    if (&item != value.entries.begin()) text << ',';
    if (!item.value.is_nullish()) text << to_string(item.value, arena);
  }
  return text.view();
}

double to_number(const Value& value, Arena& arena) {
  switch (value.type) {
    case Value::Type::undefined: return std::numeric_limits<double>::quiet_NaN();
    case Value::Type::null: return 0;
    case Value::Type::boolean:
    case Value::Type::number: return value.number;
    default: return parse_number(to_string(value, arena), arena);
  }
}

void append_json(Buffer& out, const Value& value) { append_indented_json(out, value, 0); }

}  // namespace vtc::js
