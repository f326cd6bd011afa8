#pragma once

#include "migration/audit/context.h"

namespace vtc::audit {

inline constexpr std::string_view vue3_model_prop = "modelValue";
inline constexpr std::string_view vue3_model_event = "update:modelValue";

// Gives the prop and the event of this file's `v-model` Vue 3's names, wherever its script and template have them.
// False if its code could reach either in a way that does not show.
bool rename_own_model(const Context& context, FixDraft& fix, bool takes_modifiers);

}  // namespace vtc::audit
