#pragma once

#include "analysis/source/template/nodes.h"
#include "migration/audit/subjects.h"

namespace vtc::audit {

// vue-router's link, under its own name or one of Nuxt's.
inline bool is_router_link(const Element& element) {
  return element.is_component() &&
         (element.renders("router-link") || element.renders("nuxt-link") || element.is_named("n-link"));
}

}  // namespace vtc::audit
