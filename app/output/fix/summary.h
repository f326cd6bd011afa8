#pragma once

#include "app/output/text_writer.h"
#include "migration/fix/fix.h"

namespace vtc::output {

// Why a fix was not applied, as a phrase that follows "not fixed:".
std::string describe_obstacle(const fix::WithheldFix& withheld);

// What was fixed, on which assumptions, and what is left for a person.
void write_fix_summary(TextWriter& out, const fix::Outcome& outcome, bool is_written);
// Its section on what the unsafe fixes rest on; nothing if there are none.
void write_assumptions(TextWriter& out, const fix::Outcome& outcome);

}  // namespace vtc::output
