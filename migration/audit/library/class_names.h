#pragma once

#include "migration/audit/context.h"

namespace vtc::audit {

// The places in an attribute that list classes: its text, or the strings and keys of its code.
List<Span> class_lists(const Attribute& attribute, const Context& context);
// The same for code of a template or a script.
List<Span> class_lists(const js::Node* code, const Context& context);
// Each class in such a place.
List<Span> classes_in(Span list, const Context& context);

}  // namespace vtc::audit
