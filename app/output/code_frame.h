#pragma once

#include <string_view>

#include "app/output/text_writer.h"
#include "common/base/line_index.h"

namespace vtc::output {

// `path:line:column`, which terminals and editors turn into a link.
void write_location(TextWriter& out, std::string_view path, Position position);

// The first lines of `span`, numbered and underlined. Long lines are clipped, so a frame's size is bounded.
void write_code_frame(TextWriter& out, const LineIndex& lines, Span span, Style style);

}  // namespace vtc::output
