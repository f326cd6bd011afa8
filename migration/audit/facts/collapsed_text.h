#pragma once

#include "migration/audit/context.h"

// The whitespace in a text that Vue 2 keeps and Vue 3 turns into one space.
namespace vtc::audit {

// The runs outside interpolations that are more than one space.
List<Span> collapsed_runs(const Text& text, const Context& context);
// Around a text, a run is more often the layout of the source than something meant to show.
bool has_inner_run(const List<Span>& runs, const Text& text);
// Writes each run as a string, which both versions keep.
void spell_out_runs(const List<Span>& runs, FixDraft& fix, const Context& context);

}  // namespace vtc::audit
