#pragma once

#include "migration/audit/context.h"

namespace vtc::audit {

// What an expression can evaluate to, as far as its syntax and the component's script tell.
struct Values {
  bool can_be_false = false;

  bool can_be_nullish = false;
  bool can_be_zero = false;
  bool can_be_collection = false;  // A Map or a Set.
  bool can_be_other = false;       // Known, and none of the above.
  bool is_unknown = false;
  bool rests_on_script = false;       // The script's first value or declared type was taken for what a name holds.
  bool rests_on_first_value = false;  // Of data, which may be given any other later.
  bool is_seen_to_change = false;     // The component itself gives that data another kind of value.
  bool has_unknown_guard = false;     // As `a` in `a && b`, whose falsy value is the result.

  bool is_boolean_or_nullish() const {
    return !can_be_zero && !can_be_collection && !can_be_other && !is_unknown && !has_unknown_guard;
  }
  bool is_boolean() const { return is_boolean_or_nullish() && !can_be_nullish; }
};

Values values_of(const Expression& expression, const Context& context);
// Of a part of the expression.
Values values_of(const js::Node& part, const Expression& expression, const Context& context);

}  // namespace vtc::audit
