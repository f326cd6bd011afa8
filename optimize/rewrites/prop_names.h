// What a value is called once it has moved out of a prop.
#pragma once

#include "optimize/proposal.h"

namespace vtc::optimize {

// `userCardOptions` for `<user-card :options>`, and `sizeOptions` if it has `v-model="form.size"`.
std::string_view name_for_stable(const Attribute& prop, const source::Template& markup, Arena& arena);

// `UserCard.look`, however the tag and the prop are spelt.
std::string_view receiver_of(const Attribute& prop, Arena& arena);

// A member whose code is `value` already, and which goes nowhere but to this prop of such tags; otherwise empty.
std::string_view member_with_value(const Attribute& prop, std::string_view value, const ComponentCode& code);
// The `save` of `(file) => save(file)`, if the component writes that function out; otherwise empty.
std::string_view forwarded_function(const Attribute& prop, const ComponentCode& code);

}  // namespace vtc::optimize
