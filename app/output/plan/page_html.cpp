#include "app/output/html_page.h"
#include "app/output/plan/page.h"
#include "app/output/prose.h"

namespace vtc::output {
namespace {

void write_html_text(TextWriter& out, std::string_view text) {
  for (std::size_t found = text.find_first_of("<&"); found != std::string_view::npos;
       found = text.find_first_of("<&")) {
    out.inline_text(text.substr(0, found)) << (text[found] == '<' ? "&lt;" : "&amp;");
    text.remove_prefix(found + 1);
  }
  out.inline_text(text);
}

void write_html_element(TextWriter& out, std::string_view tag, std::string_view text,
                        std::string_view attributes = "") {
  write_html_text(out << '<' << tag << attributes << '>', text);
  out << "</" << tag << '>';
}

void write_html_prose(TextWriter& out, std::string_view text) {
  split_prose(text, [&](std::string_view part, bool is_code) {
    if (is_code) return write_html_element(out, "code", part);
    write_html_text(out, part);
  });
}

void write_html_paragraph(TextWriter& out, std::string_view text) {
  if (text.empty()) return;
  write_html_prose(out << "<p>", text);
  out << "</p>\n";
}

// The class that gives a verdict or a stake its colour.
std::string_view tone_of_label(std::string_view label) {
  if (label.ends_with("blocks") || label == "install" || label == "build" || label == "run") return "error";
  if (label == "unknown" || label == "behaviour") return "warning";
  return label == "replace" ? "manual" : label == "upgrade" ? "safe" : "";
}

void write_html_cell(TextWriter& out, std::string_view column, std::string_view text) {
  if (column == "Verdict" || column == "At stake")
    return write_html_element(out, "span", text, out.arena().concat({" class=\"badge ", tone_of_label(text), "\""}));
  if (column == "Why" || column.starts_with("What")) return write_html_prose(out, text);
  write_html_text(out, text);
}

// Each cell names its column, for a narrow screen, where a row is stacked.
void write_html_table(TextWriter& out, const Table& table) {
  if (table.rows.empty()) return;
  const auto write_row = [&](std::string_view tag, const Table::Row& row) {
    out << "<tr>";
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string_view kind = table.alignment[column] == 'r' ? " class=\"numeric\"" : "";
      out << '<' << tag << kind << " data-column=\"" << table.header[column] << "\">";
      write_html_cell(out, tag == "td" ? std::string_view(table.header[column]) : "", row[column]);
      out << "</" << tag << '>';
    }
    out << "</tr>\n";
  };
  out << "<table>\n<thead>";
  write_row("th", table.header);
  out << "</thead>\n<tbody>\n";
  for (const Table::Row& row : table.rows) write_row("td", row);
  out << "</tbody>\n</table>\n";
}

void write_html_section(TextWriter& out, const PageSection& section) {
  write_html_element(out << "<section>\n", "h2", section.title);
  for (const std::string& paragraph : section.paragraphs) write_html_paragraph(out, paragraph);
  write_html_table(out, section.table);
  write_html_paragraph(out, section.table.note);
  out << (section.steps.empty() ? "" : "<ol class=\"steps\">\n");
  for (const plan::Step& step : section.steps) {
    write_html_paragraph(out << "<li>", step.action);
    write_html_element(out, "pre", step.command);
    out << "</li>\n";
  }
  out << (section.steps.empty() ? "" : "</ol>\n") << "</section>\n";
}

}  // namespace

void write_pages_html(TextWriter& out, std::span<const Page> pages) {
  TextWriter title(out.arena(), false);
  write_html_text(title, pages.size() == 1 ? pages.front().title : "Migration plans");
  write_html_head(out.buffer(), title.view());
  out << "<body>\n<header class=\"masthead\"><b><span class=\"logo\">vtc</span> Vue 2 to Vue 3</b></header>\n<main>\n";
  for (const Page& page : pages) {
    write_html_element(out << "<article class=\"plan\">\n", "h1", page.title);
    write_html_paragraph(out, page.summary);
    for (const PageSection& section : page.sections) write_html_section(out, section);
    out << "</article>\n";
  }
  out << "</main>\n</body>\n</html>\n";
}

}  // namespace vtc::output
