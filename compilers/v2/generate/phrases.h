#pragma once

#include <string_view>

#include "common/base/buffer.h"
#include "common/base/diagnostic.h"
#include "compilers/v2/ast.h"

// The fixed wording of a render function.
namespace vtc::v2 {

inline constexpr std::string_view start_of_function = "with(this){return ";
inline constexpr std::string_view blank_text_code = "_v(\" \")";
inline constexpr std::string_view end_of_loop = "})";

void append_text(Buffer& out, const Text& text);
// Up to the code of a row. It gives the tip for a list of components without keys.
void open_loop(Buffer& out, const Element& row, Diagnostics& diagnostics);
void append_hoisted_call(Buffer& out, std::size_t index, bool is_in_loop);

}  // namespace vtc::v2
