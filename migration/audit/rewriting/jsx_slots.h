#pragma once

#include <string_view>

#include "migration/audit/script_subjects.h"

namespace vtc::audit {

// Null if the element has none of that name.
const js::Property* jsx_attribute_of(const js::JsxElement& element, std::string_view name);

// Moves a child that names its `slot` into the `v-slots` of its parent. Returns false where that takes a person. The
// fixes of several children overlap, and so are applied one after the other.
bool move_to_jsx_slots(const js::JsxElement& parent, const js::JsxElement& child, FixDraft& fix,
                       const Context& context);

// For the child in `Object.keys(this.$slots).map(name => <template slot={name}>...</template>)`: passes all slots in
// `v-slots` in place of that loop. Returns false for any other child, or where the parent has other slots.
bool forward_jsx_slots(const js::JsxElement& child, FixDraft& fix, const Context& context);

}  // namespace vtc::audit
