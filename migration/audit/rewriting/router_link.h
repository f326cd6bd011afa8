#pragma once

#include "migration/audit/context.h"
#include "migration/audit/facts/links.h"

namespace vtc::audit {

// Gives the draft a fix that replaces `tag` and `event` with an element in the link's slot, if there is a sure way.
void render_link_in_slot(const Element& link, Draft& draft, const Context& context);

}  // namespace vtc::audit
