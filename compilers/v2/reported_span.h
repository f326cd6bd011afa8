#pragma once

#include "compilers/v2/ast.h"

namespace vtc::v2 {

// Where Vue 2 says that one of the element's attributes is. It takes the attribute to start one character after what
// precedes it, which is right only after a single space. The tree keeps the true spans.
Span reported_span(const Element& element, Span attribute);

// The same for the name of `attribute`, from the byte `from` on.
Span reported_name_span(const Element& element, const Attribute& attribute, std::size_t from);

}  // namespace vtc::v2
