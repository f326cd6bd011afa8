#pragma once

#include "migration/audit/context.h"

namespace vtc::audit {

// Moves this file's component to `modelValue` and `update:modelValue`, with the callers that name the old prop or
// event. Their `v-model` stays as it is. None unless all uses of the component are in sight.
std::optional<FixDraft> move_to_vue3_model(const Context& context);

}  // namespace vtc::audit
