#pragma once

#include <optional>

#include "common/js/token.h"
#include "common/js/value.h"

// JavaScript's operators on values. There is no result where JavaScript throws, for arithmetic on a bigint, or where
// the answer would come from a prototype.
namespace vtc::js {

inline Value make_boolean(bool value) { return {.type = Value::Type::boolean, .number = value ? 1.0 : 0.0}; }
inline Value make_number(double value) { return {.type = Value::Type::number, .number = value}; }
inline Value make_string(std::string_view text) { return {.type = Value::Type::string, .text = text}; }

std::optional<Value> apply_unary(Token op, const Value& operand, Arena& arena);
// Whether `left + right` joins strings, which `apply_binary` leaves to its caller.
bool is_concatenation(const Value& left, const Value& right);
// For any operator but the logical ones.
std::optional<Value> apply_binary(Token op, const Value& left, const Value& right, Arena& arena);
// As `object[key]`.
std::optional<Value> own_property(const Value& object, std::string_view key, Arena& arena);

}  // namespace vtc::js
