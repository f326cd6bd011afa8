#include "app/output/table.h"

#include <algorithm>

#include "common/base/utf8.h"

namespace vtc::output {
namespace {

// One long cell, such as a deep path, must not push all the rows apart.
constexpr std::size_t widest_padded_cell = 100;

std::size_t cell_width(TextWriter& out, std::string_view cell) {
  return display_width(replace_invalid_utf8(out.arena(), cell));
}

void write_table_row(TextWriter& out, const Table::Row& row, std::string_view alignment,
                     const std::vector<std::size_t>& widths, Style style) {
  std::size_t pending_spaces = 0;
  for (std::size_t column = 0; column < row.size(); ++column) {
    const std::size_t padding = widths[column] - std::min(widths[column], cell_width(out, row[column]));
    const bool is_right = alignment[column] == 'r';
    pending_spaces += 2 + (is_right ? padding : 0);
    if (!row[column].empty()) out.repeat(' ', std::exchange(pending_spaces, 0)).inline_text(row[column], style);
    pending_spaces += is_right ? 0 : padding;
  }
  out << '\n';
}

}  // namespace

void write_table_rows(TextWriter& out, const Table& table) {
  if (table.rows.empty()) return;
  std::vector<std::size_t> widths(table.header.size());
  const auto measure = [&](const Table::Row& row) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::clamp(cell_width(out, row[column]), widths[column], widest_padded_cell);
    }
  };
  measure(table.header);
  std::for_each(table.rows.begin(), table.rows.end(), measure);

  write_table_row(out, table.header, table.alignment, widths, Style::dim);
  for (const Table::Row& row : table.rows) write_table_row(out, row, table.alignment, widths, Style::plain);
}

void write_table(TextWriter& out, const Table& table) {
  if (table.rows.empty()) return;
  (out << '\n').inline_text(table.title, Style::bold) << '\n';
  write_table_rows(out, table);
  out.style(Style::dim).paragraph(table.note, 2).style(Style::plain);
}

}  // namespace vtc::output
