#pragma once

#include <string_view>

#include "analysis/source/stylesheet.h"
#include "common/base/list.h"

// A rule's head, taken apart. The views lie in its file, and brackets, strings and comments stay whole.
namespace vtc::audit {

// The selectors between its commas or, where nesting is by indent, on its lines.
List<std::string_view> alternatives_of(const source::Selector& selector, Arena& arena);
// The compounds of one of those, such as `a.b:hover`, without the combinators between them.
List<std::string_view> compounds_of(std::string_view alternative, Arena& arena);
// Whether a rule right inside it makes a longer name of its end, as `&-title` does.
bool is_continued_by_suffix(const source::Selector& selector);

}  // namespace vtc::audit
