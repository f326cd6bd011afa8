#include "app/output/markdown.h"
#include "app/output/plan/page.h"

namespace vtc::output {
namespace {

void write_markdown_paragraph(TextWriter& out, std::string_view text) {
  if (text.empty()) return;
  markdown::write_readable_prose(out << '\n', text);
  out << '\n';
}

}  // namespace

void write_page_markdown(TextWriter& out, const Page& page) {
  markdown::write_text(out << "# ", page.title);
  write_markdown_paragraph(out << '\n', page.summary);
  for (const PageSection& section : page.sections) {
    markdown::write_text(out << "\n## ", section.title);
    out << '\n';
    for (const std::string& paragraph : section.paragraphs) write_markdown_paragraph(out, paragraph);
    markdown::write_table(out, {{}, section.table.header, section.table.alignment, section.table.rows}, "");
    write_markdown_paragraph(out, section.table.note);
    for (std::size_t index = 0; index < section.steps.size(); ++index) {
      markdown::write_readable_prose(out << (index == 0 ? "\n" : "") << index + 1 << ". ", section.steps[index].action);
      markdown::write_code_span(out << ' ', section.steps[index].command);
      out << '\n';
    }
  }
}

}  // namespace vtc::output
