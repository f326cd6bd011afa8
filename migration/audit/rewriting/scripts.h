#pragma once

#include "migration/audit/facts/child.h"

namespace vtc::audit {

// Lists all that the child emits in its `emits`. Every fix that does so makes the same edit and is in one group, with
// those that drop `.native` from its callers. Returns false, having added nothing, where there is no place for it.
bool declare_emitted_events(const Context& context, FixDraft& fix, const Child& child);

// Its parts, for a fix that makes the component emit more, or under another name. Such a fix is in no group with those
// above: their edits overlap, so one waits for the other.
// The events that `emits` lacks: those that are emitted, and that of its callers' `v-model`.
List<std::string_view> undeclared_events(const project::Component& component, const Context& context);
// What declaring them could take away, because Vue 3 keeps a declared event's listeners from everything else.
std::string_view risk_of_declaring(const project::Component& component, const Context& context);
bool add_to_emits(const Context& context, FixDraft& fix, const project::Component& component,
                  const List<std::string_view>& events);

}  // namespace vtc::audit
