#include "app/output/explanation_text.h"

#include <algorithm>
#include <array>
#include <utility>

#include "common/base/text.h"

namespace vtc::output {
namespace {

using explain::Treatment;

constexpr std::size_t line_number_width = 5;
constexpr std::size_t column_width = 36;
constexpr std::size_t column_gap = 2;
constexpr std::size_t deepest_indent = 16;
constexpr std::size_t longest_snippet = 72;
constexpr std::size_t most_listed_children = 8;

// The start of a piece of source, on one line.
std::string_view snippet_of(std::string_view source, Arena& arena) {
  Buffer line(arena);
  std::size_t index = 0;
  for (; index < source.size() && (line.size() < longest_snippet || is_utf8_continuation(source[index])); ++index) {
    if (!is_html_space(source[index])) {
      line << source[index];
    } else if (!line.view().ends_with(' ')) {
      line << ' ';
    }
  }
  if (index < source.size()) line << "…";
  return line.view();
}

// The lines of one column in one row.
class Cell {
 public:
  explicit Cell(Arena& arena) : arena_(&arena) {}

  std::size_t height() const { return lines_.size(); }

  // Breaks at spaces where it can. What runs over is indented a little further.
  void add(std::string_view text, Style style, std::size_t indent = 0) {
    for (std::size_t margin = indent; !text.empty(); margin = indent + 2) {
      const std::size_t end = line_end(text, column_width - margin);
      lines_.push_back(*arena_, {text.substr(0, end), style, margin});
      text = trim_start(text.substr(end));
    }
  }

  // Gives the width written.
  std::size_t write_line(TextWriter& out, std::size_t index) const {
    const Line& line = lines_[index];
    out.repeat(' ', line.margin).inline_text(line.text, line.style);
    return line.margin + display_width(line.text);
  }

 private:
  struct Line {
    std::string_view text;
    Style style;
    std::size_t margin;
  };

  static std::size_t line_end(std::string_view text, std::size_t room) {
    std::size_t end = 0;
    for (std::size_t width = 0; end < text.size();) {
      const std::size_t size = code_point_at(text, end).size;
      width += display_width(text.substr(end, size));
      if (width > room) break;
      end += size;
    }
    const std::size_t space = end < text.size() ? text.rfind(' ', end) : end;
    return space != std::string_view::npos && space > end / 3 ? space : end;
  }

  Arena* arena_;
  List<Line> lines_;
};

class ExplanationPrinter {
 public:
  ExplanationPrinter(TextWriter& out, const explain::Explanation& explanation, const LineIndex& lines)
      : out_(out), arena_(out.arena()), explanation_(explanation), lines_(lines) {}

  void print() {
    print_labels("", "Vue 2", "Vue 3");
    for (const explain::Node& node : explanation_.nodes) print_node(node);
    print_labels("One re-render, created/patched", cost_text(explanation_.cost.v2, arena_),
                 cost_text(explanation_.cost.v3, arena_));
    print_notes();
  }

 private:
  using Row = std::array<Cell, 3>;

  Row empty_row() const { return {Cell(arena_), Cell(arena_), Cell(arena_)}; }
  std::uint32_t line_of(const explain::Node& node) const { return lines_.position(node.head.begin).line; }

  void print_labels(std::string_view source, std::string_view vue2, std::string_view vue3) {
    Row row = empty_row();
    row[0].add(source, Style::bold);
    row[1].add(vue2, Style::bold);
    row[2].add(vue3, Style::bold);
    print_row("", row);
  }

  void print_node(const explain::Node& node) {
    Row row = empty_row();
    row[0].add(snippet_of(node.head.in(lines_.text()), arena_), Style::plain,
               std::min<std::size_t>(node.depth * std::size_t{2}, deepest_indent));
    add_verdict(row[1], node.v2, node.head);
    add_verdict(row[2], node.v3, node.head);
    add_dynamic_children(row[2], node.v3.dynamic_children);
    print_row((Buffer(arena_) << line_of(node)).view(), row);
  }

  void add_verdict(Cell& cell, const explain::Verdict& verdict, Span head) {
    constexpr Style by_treatment[] = {Style::dim, Style::green, Style::yellow, Style::red};
    const bool is_absent = verdict.treatment == Treatment::absent;
    Buffer text(arena_);
    if (is_absent && verdict.summary.empty()) {
      text << "dropped";
    } else {
      const bool is_left_out = verdict.copies == 0 && verdict.treatment > Treatment::reused;
      text << (is_left_out ? "if rendered," : cost_text(verdict.cost, arena_)) << ' ';
      if (!is_absent) text << name_of(verdict.treatment) << (verdict.summary.empty() ? "" : ": ");
      text << verdict.summary;
    }
    cell.add(text.view(), by_treatment[static_cast<std::size_t>(verdict.treatment)]);

    const auto [reason, span] = verdict.obstacle;
    if (reason == StaticReason::none) return;
    if (std::find(reasons_.begin(), reasons_.end(), reason) == reasons_.end()) reasons_.push_back(arena_, reason);
    const bool blames_itself = span == head || reason == StaticReason::too_small || reason == StaticReason::block_root;
    const std::string_view culprit = blames_itself ? "" : snippet_of(span.in(lines_.text()), arena_);
    cell.add(arena_.concat({"[", code_of(reason), "]", culprit.empty() ? "" : " ", culprit}), Style::plain, 2);
  }

  void add_dynamic_children(Cell& cell, const List<std::uint32_t>& children) {
    if (children.empty()) return;
    Buffer text(arena_);
    text << "diffs";
    for (std::size_t index = 0; index < std::min(children.size(), most_listed_children); ++index) {
      const explain::Node& child = explanation_.nodes[children[index]];
      text << (index == 0 ? " " : ", ") << (child.is_text() ? "text" : child.tag) << '@' << line_of(child);
    }
    if (children.size() > most_listed_children) text << " and " << children.size() - most_listed_children << " more";
    cell.add(text.view(), Style::cyan, 2);
  }

  void print_row(std::string_view line_number, const Row& row) {
    const std::size_t height = std::max({row[0].height(), row[1].height(), row[2].height()});
    for (std::size_t line = 0; line < height; ++line) {
      const std::string_view number = line == 0 ? line_number : "";
      out_.repeat(' ', line_number_width - std::min(number.size(), line_number_width)).inline_text(number, Style::dim);
      // Padding is only written before more text, so no line ends in spaces.
      std::size_t padding = column_gap;
      for (const Cell& cell : row) {
        const std::size_t used =
            line < cell.height() ? cell.write_line(out_.repeat(' ', std::exchange(padding, 0)), line) : 0;
        padding += column_width + column_gap - used;
      }
      out_ << '\n';
    }
  }

  void print_notes() {
    if (explain::has_overflowed(explanation_.cost)) (out_ << '\n').paragraph(overflow_note, 2, 120);
    std::sort(reasons_.begin(), reasons_.end());
    if (!reasons_.empty()) out_ << "\n  Why a node is not hoisted:\n";
    for (const StaticReason reason : reasons_) {
      out_.paragraph(arena_.concat({"[", code_of(reason), "] ", explain::reason_text(reason)}), 4, 120);
    }
    if (!explanation_.assumptions.empty()) out_ << "\n  The counts assume:\n";
    for (const std::string_view assumption : explanation_.assumptions) out_.paragraph(assumption, 4, 120);
  }

  TextWriter& out_;
  Arena& arena_;
  const explain::Explanation& explanation_;
  const LineIndex& lines_;
  List<StaticReason> reasons_;  // Those that were shown.
};

}  // namespace

std::string_view count_text(std::uint64_t count, Arena& arena) {
  return explain::has_overflowed(count) ? overflow_word : (Buffer(arena) << count).view();
}

std::string_view cost_text(explain::Cost cost, Arena& arena) {
  return arena.concat({count_text(cost.created, arena), "/", count_text(cost.patched, arena)});
}

void write_explanation(TextWriter& out, std::string_view path, const explain::Explanation& explanation,
                       const LineIndex& lines) {
  out.inline_text(path, Style::bold) << '\n';
  ExplanationPrinter(out, explanation, lines).print();
  out << '\n';
}

}  // namespace vtc::output
