#pragma once

#include "migration/audit/library/prop_step.h"

namespace vtc::audit {

// The steps that bring a tag and its props to the successor. Steps that write the same prop share one fix, and so do
// all the steps of a tag that is renamed.
List<PropStep> plan_tag(const LibraryTag& tag, LiteralFinder& finder, const Context& context);

Draft& report_step(const PropStep& step, const LibraryTag& tag, Context& context);

}  // namespace vtc::audit
