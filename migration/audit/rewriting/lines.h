// The lines and indentation of a template.
#pragma once

#include "analysis/source/template/template.h"
#include "migration/audit/context.h"

namespace vtc::audit {

// `span` with the line break and indentation before it, if nothing else is on its lines.
Span with_its_line(const Context& context, Span span);
// The line break and indentation before `span`; empty if something else is on its lines.
std::string_view line_break_before(const Context& context, Span span);
// One level of indentation, as the lines around the element have it.
std::string_view indent_step(const Context& context, const Element& element);

enum class Shift : std::uint8_t { in, out };
// Moves the lines that start inside `span` by `step`, except where the whitespace is content or `fix` already edits
// it. So it comes after the fix's other edits.
FixDraft& shift_lines(const Context& context, FixDraft& fix, Span span, std::string_view step, Shift shift);

}  // namespace vtc::audit
