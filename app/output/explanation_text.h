#pragma once

#include "analysis/explain/explanation.h"
#include "app/output/text_writer.h"
#include "common/base/line_index.h"

namespace vtc::output {

// `created/patched`
std::string_view cost_text(explain::Cost cost, Arena& arena);

// The template a node to a row, beside a column for each version. `lines` indexes the file.
void write_explanation(TextWriter& out, std::string_view path, const explain::Explanation& explanation,
                       const LineIndex& lines);

}  // namespace vtc::output
