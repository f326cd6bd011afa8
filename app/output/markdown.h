#pragma once

#include <string_view>

#include "app/output/table.h"
#include "app/output/text_writer.h"

// Whatever text these are given, it renders as that text and never as markup.
namespace vtc::output::markdown {

// On one line, so it fits a heading or a table cell.
void write_text(TextWriter& out, std::string_view text);
// The same, but what stands between backticks is set as code.
void write_prose(TextWriter& out, std::string_view text);
// The two for text outside a table, in a file that people also read as it is: code stands between backticks.
void write_code_span(TextWriter& out, std::string_view code);
void write_readable_prose(TextWriter& out, std::string_view text);
void write_code_block(TextWriter& out, std::string_view language, std::string_view code);
// Writes nothing if there are no rows. `heading` is the title's marker, such as `##`; empty for no title.
void write_table(TextWriter& out, const Table& table, std::string_view heading = "##");

}  // namespace vtc::output::markdown
