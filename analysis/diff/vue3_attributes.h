#pragma once

#include "analysis/diff/meaning.h"

namespace vtc::diff {

// The code as the user wrote it, without the prefixes that the transforms added. Empty for null.
std::string_view vue3_written_code(const v3::Expression* expression, std::string_view source);
// What an attribute or a binding holds.
Value vue3_prop_value(const v3::Node& prop, std::string_view source);

// Adds a fact for each attribute that has an effect, except for those that decide the element's role or control flow.
void read_vue3_attributes(const v3::Element& element, bool is_in_loop, ElementMeaning& meaning,
                          MeaningBuilder& builder);

}  // namespace vtc::diff
