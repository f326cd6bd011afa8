#pragma once

#include "migration/audit/library/prop_step.h"

namespace vtc::audit {

// Adds the edits that carry out the steps, which are all that write or free the props that they name.
void write_steps(const List<PropStep*>& steps, const LibraryTag& tag, FixDraft& fix, const Context& context);

// `name`, which is in kebab case, in the case that the element's tag is written in.
std::string_view spelled_like(const Element& element, std::string_view name, Arena& arena);
// What stands before the attribute: a space, or a line break with indentation.
std::string_view space_before(const Attribute& attribute, const Context& context);

}  // namespace vtc::audit
