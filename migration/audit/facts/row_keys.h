#pragma once

#include <algorithm>

#include "analysis/source/template/nodes.h"
#include "migration/audit/subjects.h"

namespace vtc::audit {

// Whether the element's key may be computable only where its condition holds, as `row.id` under `v-if="row"`.
inline bool condition_guards_key(const Element& element, const Attribute* loop) {
  const Expression* const condition = element.branch->expression;
  if (js::is(element.key->value_syntax(), js::Kind::identifier)) return false;
  return condition == nullptr ||
         std::any_of(condition->references.begin(), condition->references.end(), [&](const Reference& reference) {
           const auto* const member = js::as<js::Member>(reference.parent);
           return reference.binder == loop && (member == nullptr || member->in_optional_chain);
         });
}

}  // namespace vtc::audit
