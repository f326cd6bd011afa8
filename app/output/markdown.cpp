#include "app/output/markdown.h"

#include <algorithm>

#include "app/output/prose.h"

namespace vtc::output::markdown {
namespace {

// What to write for the first byte of `text`. Empty if it means nothing to Markdown.
std::string_view markdown_escape(std::string_view text) {
  switch (text.front()) {
    case '<': return "&lt;";
    case '>': return "&gt;";
    case '&': return "&amp;";
    case '\\': return "\\\\";
    case '`': return "\\`";
    case '*': return "\\*";
    case '_': return "\\_";
    case '~': return "\\~";
    case '[': return "\\[";
    case ']': return "\\]";
    case '|': return "\\|";
    case '#': return "\\#";
    case '$': return "\\$";
    case ':': return text.starts_with("://") ? "\\:" : "";
    default: return {};
  }
}

std::size_t longest_backtick_run(std::string_view text) {
  std::size_t longest = 0;
  std::size_t run = 0;
  for (const char byte : text) {
    run = byte == '`' ? run + 1 : 0;
    longest = std::max(longest, run);
  }
  return longest;
}

void write_markdown_row(TextWriter& out, const Table::Row& row) {
  for (const std::string& cell : row) {
    write_text(out << "| ", cell);
    out << ' ';
  }
  out << "|\n";
}

}  // namespace

void write_text(TextWriter& out, std::string_view text) {
  std::size_t written = 0;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const std::string_view escape = markdown_escape(text.substr(index));
    if (escape.empty()) continue;
    out.inline_text(text.substr(written, index - written)) << escape;
    written = index + 1;
  }
  out.inline_text(text.substr(written));
}

void write_prose(TextWriter& out, std::string_view text) {
  split_prose(text, [&](std::string_view part, bool is_code) {
    write_text(out << (is_code ? "<code>" : ""), part);
    out << (is_code ? "</code>" : "");
  });
}

void write_code_span(TextWriter& out, std::string_view code) {
  const std::size_t fence = longest_backtick_run(code) + 1;
  const std::string_view padding = fence > 1 || code.empty() ? " " : "";
  ((out.repeat('`', fence) << padding).inline_text(code) << padding).repeat('`', fence);
}

void write_readable_prose(TextWriter& out, std::string_view text) {
  bool follows_code = false;
  split_prose(text, [&](std::string_view part, bool is_code) {
    // Two spans that touch would read as one fence.
    if (is_code) write_code_span(out << (follows_code ? " " : ""), part);
    if (!is_code) write_text(out, part);
    follows_code = is_code || (follows_code && part.empty());
  });
}

void write_code_block(TextWriter& out, std::string_view language, std::string_view code) {
  const std::size_t fence = std::max<std::size_t>(longest_backtick_run(code) + 1, 3);
  out.repeat('`', fence) << language << '\n' << code << (code.ends_with('\n') ? "" : "\n");
  out.repeat('`', fence) << '\n';
}

void write_table(TextWriter& out, const Table& table, std::string_view heading) {
  if (table.rows.empty()) return;
  if (!heading.empty()) {
    write_text(out << '\n' << heading << ' ', table.title);
    out << '\n';
  }
  write_markdown_row(out << '\n', table.header);
  for (const char side : table.alignment) out << (side == 'r' ? "|--:" : "|---");
  out << "|\n";
  for (const Table::Row& row : table.rows) write_markdown_row(out, row);
  if (table.note.empty()) return;
  write_prose(out << '\n', table.note);
  out << '\n';
}

}  // namespace vtc::output::markdown
