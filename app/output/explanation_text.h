#pragma once

#include "analysis/explain/explanation.h"
#include "app/output/text_writer.h"
#include "common/base/line_index.h"

namespace vtc::output {

// What stands in place of a count that overflowed, and the sentence that explains it.
inline constexpr std::string_view overflow_word = "overflow";
inline constexpr std::string_view overflow_note =
    "A count overflowed: the lists multiply to 2^53 vnodes or more. Count with shorter lists, as with --items 100.";

std::string_view count_text(std::uint64_t count, Arena& arena);
// `created/patched`
std::string_view cost_text(explain::Cost cost, Arena& arena);

// The template a node to a row, beside a column for each version. `lines` indexes the file.
void write_explanation(TextWriter& out, std::string_view path, const explain::Explanation& explanation,
                       const LineIndex& lines);

}  // namespace vtc::output
