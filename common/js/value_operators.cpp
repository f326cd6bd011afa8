#include "common/js/value_operators.h"

#include <cmath>
#include <compare>
#include <limits>

#include "common/base/key_order.h"
#include "common/js/number.h"

namespace vtc::js {
namespace {

bool converts_to_string(const Value& value) { return value.type >= Value::Type::string; }

std::uint32_t to_uint32(double number) {
  constexpr double range = 4294967296.0;
  return std::isfinite(number) ? static_cast<std::uint32_t>(static_cast<std::int64_t>(std::fmod(number, range))) : 0;
}

std::int32_t to_int32(double number) { return static_cast<std::int32_t>(to_uint32(number)); }

std::string_view type_name(const Value& value) {
  constexpr std::string_view names[] = {"undefined", "object", "boolean", "number",
                                        "bigint",    "string", "object",  "object"};
  return names[static_cast<std::size_t>(value.type)];
}

// Two array or object literals are never the same object.
bool are_strictly_equal(const Value& left, const Value& right) {
  return left.type == right.type && left.is_primitive() && left.number == right.number && left.text == right.text;
}

bool are_loosely_equal(const Value& left, const Value& right, Arena& arena) {
  if (left.is_nullish() || right.is_nullish()) return left.is_nullish() && right.is_nullish();
  if (left.type == right.type || (!left.is_primitive() && !right.is_primitive()))
    return are_strictly_equal(left, right);
  if (converts_to_string(left) && converts_to_string(right)) return to_string(left, arena) == to_string(right, arena);
  return to_number(left, arena) == to_number(right, arena);
}

// Strings compare by UTF-16 units.
std::partial_ordering compare_values(const Value& left, const Value& right, Arena& arena) {
  if (!converts_to_string(left) || !converts_to_string(right))
    return to_number(left, arena) <=> to_number(right, arena);
  const auto units_of = [&arena](const Value& value) {
    List<char16_t> units;
    for_each_utf16_unit(to_string(value, arena), [&](char16_t unit) { units.push_back(arena, unit); });
    return std::u16string_view(units.begin(), units.size());
  };
  return units_of(left).compare(units_of(right)) <=> 0;
}

// Unlike C, JavaScript has no answer for 1 to an infinite or unknown power.
double raise_to(double base, double exponent) {
  return std::abs(base) == 1 && !std::isfinite(exponent) ? std::numeric_limits<double>::quiet_NaN()
                                                         : std::pow(base, exponent);
}

std::optional<double> calculate(Token op, double left, double right) {
  const std::uint32_t shift = to_uint32(right) % 32;
  switch (op) {
    case Token::plus: return left + right;
    case Token::minus: return left - right;
    case Token::star: return left * right;
    case Token::slash: return left / right;
    case Token::percent: return std::fmod(left, right);
    case Token::power: return raise_to(left, right);
    case Token::ampersand: return to_int32(left) & to_int32(right);
    case Token::pipe: return to_int32(left) | to_int32(right);
    case Token::caret: return to_int32(left) ^ to_int32(right);
    case Token::shift_left: return to_int32(left) << shift;
    case Token::shift_right: return to_int32(left) >> shift;
    case Token::unsigned_shift: return to_uint32(left) >> shift;
    default: return std::nullopt;
  }
}

std::string_view negate_digits(std::string_view digits, Arena& arena) {
  if (digits.starts_with('-')) return digits.substr(1);
  return digits == "0" ? digits : arena.concat({"-", digits});
}

}  // namespace

std::optional<Value> apply_unary(Token op, const Value& operand, Arena& arena) {
  if (op == Token::bang) return make_boolean(!is_truthy(operand));
  if (op == Token::kw_typeof) return make_string(type_name(operand));
  if (op == Token::kw_void) return Value{};
  if (op == Token::kw_delete) return std::nullopt;
  if (operand.type == Value::Type::bigint) {
    if (op != Token::minus) return std::nullopt;
    return Value{.type = Value::Type::bigint, .text = negate_digits(operand.text, arena)};
  }
  const double number = to_number(operand, arena);
  if (op == Token::tilde) return make_number(~to_int32(number));
  return make_number(op == Token::minus ? -number : number);
}

bool is_concatenation(const Value& left, const Value& right) {
  return converts_to_string(left) || converts_to_string(right);
}

std::optional<Value> apply_binary(Token op, const Value& left, const Value& right, Arena& arena) {
  switch (op) {
    case Token::strict_equal: return make_boolean(are_strictly_equal(left, right));
    case Token::strict_not_equal: return make_boolean(!are_strictly_equal(left, right));
    case Token::equal: return make_boolean(are_loosely_equal(left, right, arena));
    case Token::not_equal: return make_boolean(!are_loosely_equal(left, right, arena));
    case Token::less: return make_boolean(std::is_lt(compare_values(left, right, arena)));
    case Token::greater: return make_boolean(std::is_gt(compare_values(left, right, arena)));
    case Token::less_equal: return make_boolean(std::is_lteq(compare_values(left, right, arena)));
    case Token::greater_equal: return make_boolean(std::is_gteq(compare_values(left, right, arena)));
    case Token::kw_in:
      if (right.is_primitive() || !own_property(right, to_string(left, arena), arena)) return std::nullopt;
      return make_boolean(true);
    default: break;
  }
  if (left.type == Value::Type::bigint || right.type == Value::Type::bigint) return std::nullopt;
  const std::optional<double> result = calculate(op, to_number(left, arena), to_number(right, arena));
  return result ? std::optional(make_number(*result)) : std::nullopt;
}

std::optional<Value> own_property(const Value& object, std::string_view key, Arena& arena) {
  if (object.type == Value::Type::object) {
    for (const ValueEntry& entry : object.entries) {
      if (entry.key == key) return entry.value;
    }
  }
  if (!is_array_index(key)) return std::nullopt;
  const auto index = static_cast<std::size_t>(parse_number(key, arena));
  if (object.type == Value::Type::array && index < object.entries.size()) return object.entries[index].value;
  const std::string_view text = object.text;
  if (object.type != Value::Type::string || index >= text.size()) return std::nullopt;
  if (!std::all_of(text.begin(), text.begin() + index + 1, is_ascii)) return std::nullopt;
  return make_string(text.substr(index, 1));
}

}  // namespace vtc::js
