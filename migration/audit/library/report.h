#pragma once

#include "migration/audit/facts/libraries.h"

// Turns what the catalogue says about a change into a finding and its fix.
namespace vtc::audit {

// The finding takes its severity, certainty and advice from the change.
Draft& report_change(Context& context, const UsedLibrary& library, const catalogue::Change& change, Span span,
                     std::string_view message);
// For a use that may as well be meant for the successor.
Draft& doubt(Draft& draft, const UsedLibrary& library);

// After the switch, a spelling that the successor also has is left alone.
inline bool may_fix(const UsedLibrary& library, const catalogue::Change& change) {
  return !(change.is_ambiguous && library.is_switched);
}

// An empty fix for Vue 3 alone.
FixDraft& library_fix(const Context& context, const UsedLibrary& library);
// The same for a part of a tag. If the tag is renamed, the fix goes with that, as only the old name tells what to do.
FixDraft& library_fix(const Context& context, const LibraryTag& tag);

// How `subject`, such as "the slot `title` of <el-dialog>", differs. `successor` is what takes its place, if anything.
std::string_view change_message(const Context& context, const UsedLibrary& library, const catalogue::Change& change,
                                std::string_view subject, std::string_view successor);

}  // namespace vtc::audit
