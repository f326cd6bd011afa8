#pragma once

#include <string_view>

#include "migration/audit/context.h"

// Writing JavaScript into a template. Code is handled as written, so its character references stay.
namespace vtc::audit {

// The code, in parentheses unless it can stand beside any operator.
std::string_view as_operand(const Context& context, const js::Node& node);
std::string_view as_operand(const Context& context, const Expression& expression);
// The code, fit to be an argument of a call.
std::string_view as_argument(const Context& context, const js::Node& node);

// `name="code"`, in whichever quotes the code allows.
std::string_view attribute_text(const Context& context, std::string_view name, std::string_view code, char quote = '"');

// Replaces the attribute's value with `pattern`, where each `{}` is `operand` and strings are in single quotes.
FixDraft& rewrite_value(const Context& context, FixDraft& fix, const Attribute& attribute, std::string_view pattern,
                        std::string_view operand);
// Puts text that has no quotes around the attribute's code.
FixDraft& surround_code(FixDraft& fix, const Attribute& attribute, std::string_view before, std::string_view after);

// A string in the quotes that the attribute's own leave free. `text` needs no escapes.
std::string_view string_in(const Context& context, const Attribute& attribute, std::string_view text);

// `wanted`, or else `other` with a number if need be: a name that no code inside `span` uses.
std::string_view unused_name(const Context& context, Span span, std::string_view wanted, std::string_view other);

// What a listener does for an event, as one expression that reads `$event`; empty if it cannot be said so.
std::string_view handler_as_call(const Context& context, const Attribute& listener);

// An interpolation that renders exactly `text`, whitespace included.
std::string_view literal_interpolation(const Context& context, std::string_view text);

}  // namespace vtc::audit
