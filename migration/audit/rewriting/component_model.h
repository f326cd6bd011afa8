#pragma once

#include "analysis/project/component.h"
#include "migration/audit/context.h"

namespace vtc::audit {

// Replaces a component's v-model with the prop and the listener that Vue 2 makes of it.
void spell_out_model(const Attribute& model, const project::ModelContract& contract, FixDraft& fix,
                     const Context& context);

}  // namespace vtc::audit
