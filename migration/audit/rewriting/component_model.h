#pragma once

#include "analysis/project/component.h"
#include "migration/audit/context.h"

namespace vtc::audit {

// Replaces a two-way binding with `binding`, which keeps its value, and `listener`, a whole attribute.
FixDraft& spell_out_binding(const Context& context, FixDraft& fix, const Attribute& model, std::string_view binding,
                            std::string_view listener);

// Replaces a component's v-model with the prop and the listener that Vue 2 makes of it.
void spell_out_model(const Attribute& model, const project::ModelContract& contract, FixDraft& fix,
                     const Context& context);

}  // namespace vtc::audit
