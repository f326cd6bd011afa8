#pragma once

#include "analysis/source/template/template.h"
#include "migration/audit/context.h"

namespace vtc::audit {

// Rewrites a binding so that it gives null where it gave false, and otherwise the same. No call is made twice.
FixDraft& bind_null_for_false(const Context& context, FixDraft& fix, const Attribute& binding);

// Code that is true unless the expression is false, null or undefined, which is how Vue 2 reads a boolean attribute.
std::string_view is_set_on_vue2(const Context& context, const Expression& expression);

}  // namespace vtc::audit
