#pragma once

#include "analysis/diff/meaning.h"

namespace vtc::diff {

// What a `key`, `ref`, `is` or `name` holds, whether it is bound or plain.
Value vue2_bindable_value(const v2::Element& element, const v2::Binding& binding, v2::Special plain);

// Adds a fact for each attribute that has an effect, except for those that decide the element's role or control flow.
void read_vue2_attributes(const v2::Element& element, ElementMeaning& meaning, MeaningBuilder& builder);

}  // namespace vtc::diff
