#pragma once

#include "compilers/v3/transforms/context.h"

namespace vtc::v3 {

enum class Role : std::uint8_t { value, parameters };

// Turns `a.b` into `_ctx.a.b`, in place, and finds how constant the expression is. It does nothing without
// `prefixIdentifiers`.
void prefix_identifiers(Context& context, Expression& expression, Role role = Role::value);
// Every value and dynamic argument of the element, except those that their own transforms see to.
void prefix_directives(Context& context, Element& element);

enum class CodeForm : std::uint8_t { path, function, other };

// Invalid code is `other`.
CodeForm form_of(Context& context, const Expression& expression);

// Puts code around the content.
void wrap_content(Arena& arena, Expression& expression, std::string_view before, std::string_view after);

}  // namespace vtc::v3
