#pragma once

#include <initializer_list>

#include "migration/audit/library/report.h"

// What the rules for Vuetify share.
namespace vtc::audit {

// The element, if it is a component of Vuetify with one of these names.
std::optional<LibraryTag> vuetify_tag(const Element* element, std::initializer_list<std::string_view> names,
                                      const Context& context);

// `#name`, or `v-slot:name` in a file that spells it out.
std::string_view slot_directive(std::string_view name, const Context& context);

// The nearest sibling that is neither a comment nor blank; null if there is none.
const Node* next_content(const Node& node);

}  // namespace vtc::audit
