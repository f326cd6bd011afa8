#pragma once

#include <string>
#include <vector>

#include "app/output/text_writer.h"

namespace vtc::output {

// A titled table of plain texts, for a terminal or for Markdown.
struct Table {
  using Row = std::vector<std::string>;

  std::string title;
  Row header;
  std::string_view alignment;  // `l` or `r` for each column.
  std::vector<Row> rows;
  std::string note;
};

// Writes nothing if there are no rows. Otherwise a blank line comes first.
void write_table(TextWriter& out, const Table& table);
// Only its header and rows.
void write_table_rows(TextWriter& out, const Table& table);

}  // namespace vtc::output
