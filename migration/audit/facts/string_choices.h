#pragma once

#include <string_view>

#include "migration/audit/context.h"

namespace vtc::audit {

// The strings that an expression can give, as far as the template alone tells.
struct StringChoices {
  List<std::string_view> strings;
  List<std::string_view> prefixes;  // Of strings that are put together, as in `'tab-' + id`.
  List<Span> nullish;               // Each `null` or `undefined` that it can give.
  bool has_unknown = false;

  bool is_closed() const { return !has_unknown && prefixes.empty(); }
  // Whether both can give the same string.
  bool meets(const StringChoices& other) const;
};

// It follows the branches of conditionals, and the alias of a v-for over an array literal. Null gives anything.
StringChoices string_choices(const Expression* expression, const Context& context);

// Whether no two turns of the loop give the expression the same value.
bool differs_in_each_turn(const Expression& expression, const Attribute& loop, const Context& context);

}  // namespace vtc::audit
