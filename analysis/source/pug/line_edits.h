#pragma once

#include <string_view>

#include "analysis/source/edit.h"
#include "common/base/list.h"

namespace vtc::source {

// The edits that put `replacement` in place of a span of Pug. While every line keeps its place they cover the words
// that differ; otherwise there is one, of whole lines. Edits from two calls that do not touch are safe to apply
// together.
List<Edit> pug_line_edits(std::string_view pug, Span span, std::string_view replacement, Arena& arena);

}  // namespace vtc::source
