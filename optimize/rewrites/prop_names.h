// What a value is called once it has moved out of a prop.
#pragma once

#include "optimize/proposal.h"

namespace vtc::optimize {

// `userCardOptions` for `<user-card :options>`, and `sizeOptions` if it has `v-model="form.size"`.
std::string_view name_for_stable(const Attribute& prop, Arena& arena);
// The `save` of `(file) => save(file)`, if the component writes that function out; otherwise empty.
std::string_view forwarded_function(const Attribute& prop, const ComponentCode& code);

}  // namespace vtc::optimize
