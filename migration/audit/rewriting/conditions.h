#pragma once

#include <string_view>

#include "migration/audit/context.h"

// The conditions of v-if chains, as code. An empty condition always holds.
namespace vtc::audit {

// The code, in parentheses only where it needs them beside `&&`, or beside `||`.
std::string_view as_conjunct(const Context& context, const Expression& condition);
std::string_view as_disjunct(const Context& context, const Expression& condition);
bool is_disjunction(const Expression& condition);

// When this branch renders, spelt out so that it no longer needs the branches before it.
std::string_view full_condition(const Context& context, const Element& element);
std::string_view both_conditions(const Context& context, std::string_view left, std::string_view right);
// `v-if="condition"` after a space.
std::string_view v_if_text(const Context& context, std::string_view condition);

// Spelling out a chain takes text that grows with the square of its length.
bool is_short_chain(const Element& branch);

}  // namespace vtc::audit
