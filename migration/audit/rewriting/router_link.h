#pragma once

#include "migration/audit/context.h"

namespace vtc::audit {

inline bool is_router_link(const Element& element) {
  return element.is_component() &&
         (element.renders("router-link") || element.renders("nuxt-link") || element.is_named("n-link"));
}

// Gives the draft a fix that replaces `tag` and `event` with an element in the link's slot, if there is a sure way.
void render_link_in_slot(const Element& link, Draft& draft, const Context& context);

}  // namespace vtc::audit
