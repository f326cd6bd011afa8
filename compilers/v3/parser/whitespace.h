#pragma once

#include <string_view>

#include "compilers/v3/ast.h"
#include "compilers/v3/options.h"

namespace vtc::v3 {

// Each run of HTML whitespace becomes one space. Returns `text` itself if that changes nothing.
std::string_view condense(Arena& arena, std::string_view text);

// Removes the blank texts that do not render, and condenses the other texts if `mode` says so.
void condense_children(Arena& arena, List<Node*>& children, Whitespace mode);

// Inside <pre> only CRLF changes, to LF.
void normalize_line_ends(Arena& arena, const List<Node*>& children);

// For <pre> and <textarea>.
void drop_opening_line_end(const List<Node*>& children);

}  // namespace vtc::v3
