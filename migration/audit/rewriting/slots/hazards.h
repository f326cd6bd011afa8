#pragma once

#include "migration/audit/context.h"
#include "migration/audit/facts/slot_reception.h"

namespace vtc::audit {

// Content without a scope is rendered by its own component on Vue 2, which hands the nodes over. In a v-slot the
// receiver renders it, when it chooses to. These mark a fix that makes that change wherever the difference can show.

// On Vue 2, for the content in `span`, which lies in `holder` or is that element.
void weigh_on_vue2(const Element& component, const Element& holder, Span span, const Reception& reception,
                   FixDraft& fix, const Context& context);
// Where the tag's other children all render nothing, Vue 2 forgets to put an unchanged v-slot back into `$slots`.
void weigh_beside_empty_children(const Element& component, const Element& content, const Reception& reception,
                                 FixDraft& fix);
// Where Vue 2 confuses branches, what it keeps of a scoped slot depends on where the slot's v-if stands.
void weigh_scoped_condition(const Element& component, const Element& content, FixDraft& fix);
// On either version.
void weigh_receiver(const Element& component, std::string_view name, const Reception& reception, FixDraft& fix,
                    const Context& context);
// `outside` is a condition that stays outside the slot, or null.
void weigh_caller(const Element& content, const Attribute* outside, FixDraft& fix, const Context& context);

}  // namespace vtc::audit
