#pragma once

#include <string_view>

#include "common/base/buffer.h"
#include "compilers/v2/ast.h"

namespace vtc::v2 {

// Writes a string literal that is also valid before ES2019, where U+2028 and U+2029 end a line.
void append_string_literal(Buffer& out, std::string_view text);

// With a comma after it.
void append_property(Buffer& out, const Property& property);

enum class PropertyNames : std::uint8_t { fixed, dynamic, all };

// Writes the properties with such names as an object, inside `_d(...)` if any is dynamic.
void append_properties(Buffer& out, const List<Property>& properties, PropertyNames names = PropertyNames::all);

void append_static_style(Buffer& out, const StaticStyle& style);
// Writes `{"stop":true}`.
void append_modifiers(Buffer& out, const Modifiers& modifiers);

}  // namespace vtc::v2
