#pragma once

#include "migration/audit/facts/libraries.h"

// Components of the project that hand their `$attrs` to one of a library's.
namespace vtc::audit {

// The library's tag, or else the one that the element's attributes reach through such wrappers.
std::optional<LibraryTag> receiving_tag(const Element& element, const Context& context);

// Code that reads a prop from `attrs`, however the caller spelled it. `prop` is in kebab case.
std::string_view read_from_attrs(std::string_view attrs, std::string_view prop, const Context& context);

inline constexpr std::string_view wrapper_assumption = "the component only hands the attribute on to the library's";

}  // namespace vtc::audit
