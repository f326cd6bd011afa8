#include "app/output/plan/page.h"
#include "common/base/text.h"

namespace vtc::output {
namespace {

// A row should not wrap in a wide terminal. The other formats have each cell whole.
constexpr std::size_t widest_page_cell = 72;

void write_page_paragraph(TextWriter& out, std::string_view text, std::size_t indent) {
  TextWriter line(out.arena(), false);
  out.paragraph(line.inline_text(text).view(), indent);
}

Table clipped(const PageSection& section) {
  Table table{.header = section.table.header, .alignment = section.table.alignment, .rows = section.table.rows};
  for (Table::Row& row : table.rows) {
    for (std::string& cell : row) {
      if (cell.size() > widest_page_cell) cell = std::string(clip_utf8(cell, widest_page_cell - 1)) + "…";
    }
  }
  return table;
}

}  // namespace

void write_page_text(TextWriter& out, const Page& page) {
  out.inline_text(page.title, Style::bold) << '\n';
  write_page_paragraph(out, page.summary, 0);
  for (const PageSection& section : page.sections) {
    (out << '\n').inline_text(section.title, Style::bold) << '\n';
    for (const std::string& paragraph : section.paragraphs) write_page_paragraph(out, paragraph, 2);
    write_table_rows(out, clipped(section));
    write_page_paragraph(out, section.table.note, 2);
    for (std::size_t index = 0; index < section.steps.size(); ++index) {
      (out << "  " << index + 1 << ". ").inline_text(section.steps[index].action) << '\n';
      (out << "     ").inline_text(section.steps[index].command, Style::cyan) << '\n';
    }
  }
}

}  // namespace vtc::output
