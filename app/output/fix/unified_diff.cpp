#include "app/output/fix/unified_diff.h"

#include <algorithm>
#include <dtl/dtl.hpp>
#include <span>
#include <vector>

namespace vtc::output {
namespace {

constexpr std::size_t context_lines = 3;

struct DiffLine {
  char sign;              // A space, `-` or `+`.
  std::string_view text;  // With its line end, if it has one.
};

std::vector<std::string_view> lines_with_ends(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

bool is_change(const DiffLine& line) { return line.sign != ' '; }

std::vector<DiffLine> compare_lines(std::string_view before, std::string_view after) {
  dtl::Diff<std::string_view> diff(lines_with_ends(before), lines_with_ends(after));
  diff.compose();
  std::vector<DiffLine> lines;
  for (const auto& [text, info] : diff.getSes().getSequence()) {
    lines.push_back({info.type == dtl::SES_COMMON ? ' ' : info.type == dtl::SES_ADD ? '+' : '-', text});
  }
  for (auto run = lines.begin(); run != lines.end();) {
    run = std::find_if(run, lines.end(), is_change);
    const auto run_end = std::find_if_not(run, lines.end(), is_change);
    std::stable_partition(run, run_end, [](const DiffLine& line) { return line.sign == '-'; });
    run = run_end;
  }
  return lines;
}

// Git reads a quoted name as a C string, and ends any other at a tab.
void write_patch_name(Buffer& out, std::string_view prefix, std::string_view path) {
  const auto is_special = [](char byte) {
    return static_cast<unsigned char>(byte) < ' ' || byte == '"' || byte == '\\';
  };
  if (std::none_of(path.begin(), path.end(), is_special)) {
    out << prefix << path << (path.find(' ') != std::string_view::npos ? "\t\n" : "\n");
    return;
  }
  out << '"' << prefix;
  for (const char byte : path) {
    if (is_special(byte)) {
      out << '\\' << (byte >> 6) << ((byte >> 3) & 7) << (byte & 7);
    } else {
      out << byte;
    }
  }
  out << "\"\n";
}

struct LineCounts {
  std::size_t before = 0;
  std::size_t after = 0;

  void add(std::span<const DiffLine> lines) {
    for (const DiffLine& line : lines) {
      before += line.sign != '+' ? 1 : 0;
      after += line.sign != '-' ? 1 : 0;
    }
  }
};

void write_hunk(Buffer& out, std::span<const DiffLine> hunk, LineCounts passed) {
  LineCounts own;
  own.add(hunk);
  out << "@@ -" << passed.before + (own.before != 0 ? 1 : 0) << ',' << own.before;
  out << " +" << passed.after + (own.after != 0 ? 1 : 0) << ',' << own.after << " @@\n";
  for (const DiffLine& line : hunk) {
    out << line.sign << line.text << (line.text.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
  }
}

// Changes share a hunk if their contexts would touch.
std::size_t end_of_hunk(std::span<const DiffLine> lines, std::size_t first_change) {
  std::size_t last_change = first_change;
  for (std::size_t index = first_change; index < lines.size() && index <= last_change + 2 * context_lines + 1;
       ++index) {
    if (is_change(lines[index])) last_change = index;
  }
  return std::min(last_change + 1 + context_lines, lines.size());
}

}  // namespace

void write_unified_diff(Buffer& out, std::string_view path, std::string_view before, std::string_view after) {
  // No fix edits an empty file, so that is a new one.
  write_patch_name(out << "--- ", before.empty() ? "" : "a/", before.empty() ? "/dev/null" : path);
  write_patch_name(out << "+++ ", "b/", path);
  const std::vector<DiffLine> lines = compare_lines(before, after);
  LineCounts passed;
  for (std::span<const DiffLine> rest = lines;;) {
    const auto change = static_cast<std::size_t>(std::find_if(rest.begin(), rest.end(), is_change) - rest.begin());
    if (change == rest.size()) return;
    const std::size_t begin = change - std::min(change, context_lines);
    const std::span<const DiffLine> hunk = rest.subspan(begin, end_of_hunk(rest, change) - begin);
    passed.add(rest.first(begin));
    write_hunk(out, hunk, passed);
    passed.add(hunk);
    rest = rest.subspan(begin + hunk.size());
  }
}

std::vector<std::uint32_t> lines_after(std::string_view before, std::string_view after) {
  std::vector<std::uint32_t> lines;
  std::uint32_t next = 1;
  std::size_t removed = 0;  // Of the lines just passed, those that no added line has taken the place of.
  for (const DiffLine& line : compare_lines(before, after)) {
    if (line.sign != '+') lines.push_back(next);
    if (line.sign == '+' && removed != 0) lines[lines.size() - removed--] = next;
    if (line.sign == '-') ++removed;
    if (line.sign == ' ') removed = 0;
    if (line.sign != '-') ++next;
  }
  return lines;
}

void show_unified_diff(TextWriter& out, std::string_view diff) {
  std::size_t number = 0;
  for (const std::string_view line : lines_with_ends(diff)) {
    const Style style = ++number <= 2    ? Style::bold
                        : line[0] == '@' ? Style::cyan
                        : line[0] == '-' ? Style::red
                        : line[0] == '+' ? Style::green
                                         : Style::plain;
    (out.style(style) << line).style(Style::plain);
  }
}

}  // namespace vtc::output
