#include "app/output/advice.h"

#include "app/output/code_frame.h"
#include "app/output/explanation_text.h"
#include "common/base/text.h"
#include "optimize/weights.h"

namespace vtc::output {
namespace {

using optimize::Rewrite;

constexpr std::size_t excerpt_end_lines = 4;
constexpr std::size_t longest_excerpt_line = 160;
constexpr std::size_t note_indent = 4;

// The first and last lines of `text`, less the indentation of the line on which it starts in the file.
void write_excerpt(TextWriter& out, char sign, Style style, std::string_view text, std::size_t indent) {
  List<std::string_view> lines;
  for (std::size_t begin = 0; begin <= text.size();) {
    const std::size_t end = std::min(text.find('\n', begin), text.size());
    std::string_view line = trim_end(text.substr(begin, end - begin));
    line.remove_prefix(std::min(skip_js_space(clip_utf8(line, indent), 0), line.size()));
    lines.push_back(out.arena(), line);
    begin = end + 1;
  }
  for (std::size_t index = 0; index < lines.size(); ++index) {
    out.repeat(' ', note_indent).style(style) << sign << ' ';
    if (index == excerpt_end_lines && lines.size() > 2 * excerpt_end_lines + 1) {
      index = lines.size() - excerpt_end_lines - 1;
      out << "…";
    } else {
      const std::string_view shown = clip_utf8(lines[index], longest_excerpt_line);
      out << shown << (shown.size() < lines[index].size() ? "…" : "");
    }
    out.style(Style::plain) << '\n';
  }
}

// To a tenth of its unit, which is more than an estimate can promise.
void write_time(TextWriter& out, std::int64_t nanoseconds) {
  constexpr std::int64_t millisecond = 1'000'000;
  const std::int64_t size = std::abs(nanoseconds);
  const std::int64_t tenth = size < millisecond ? 100 : millisecond / 10;
  const std::int64_t tenths = (size + tenth / 2) / tenth;
  out << (nanoseconds < 0 ? "-" : "") << tenths / 10 << '.' << tenths % 10 << (size < millisecond ? " µs" : " ms");
}

template <class T>
const T& of_version(const explain::PerVersion<T>& both, optimize::Target version) {
  return version == optimize::Target::vue2 ? both.v2 : both.v3;
}

void write_effect(TextWriter& out, const Rewrite& rewrite, optimize::Target version) {
  const explain::Cost before = of_version(rewrite.before, version);
  const explain::Cost after = of_version(rewrite.after, version);
  const std::int64_t time = rewrite.time.in(version);
  out.repeat(' ', note_indent) << (version == optimize::Target::vue2 ? "Vue 2 " : "Vue 3 ");
  if (before == after && !before.overflowed()) {
    out.inline_text(time > 0 ? "the same vnodes" : "no change", Style::dim);
  } else {
    out << cost_text(before, out.arena()) << " -> ";
    out.inline_text(cost_text(after, out.arena()), after.work() < before.work() ? Style::green : Style::red);
  }
  if (time > 0 && !rewrite.time.overflowed) write_time(out << ", saves about ", time);
  const std::int64_t longer = rewrite.time_with_long_lists.in(version);
  if (longer > std::max<std::int64_t>(time, 0) && !rewrite.time_with_long_lists.overflowed) {
    write_time(out << " (", longer);
    out << " with " << optimize::long_list_items << " items)";
  }
  out << '\n';
}

// The file that the script's part goes to, if that is not the template's.
std::string_view other_file_of(const Rewrite& rewrite) {
  for (const source::Edit& edit : rewrite.edits) {
    if (edit.file != rewrite.file) return edit.file;
  }
  return {};
}

}  // namespace

void write_rewrite(TextWriter& out, const Rewrite& rewrite, optimize::Target target, const LineIndex& lines) {
  using optimize::Target;
  constexpr std::string_view omissions[] = {"", " (unconfirmed)", " (saves little)", " (for the other version)"};
  const Position start = lines.position(rewrite.span.begin);
  write_location(out, rewrite.file, start);
  (out << ": ").inline_text(rewrite.kind->summary, Style::bold) << " [" << rewrite.kind->id << "]";
  out.inline_text(omissions[static_cast<std::size_t>(rewrite.omission)], Style::dim) << '\n';
  const std::size_t indent = skip_js_space(lines.line(start.line).in(lines.text()), 0);
  if (rewrite.original == rewrite.result) {
    write_excerpt(out, ' ', Style::plain, rewrite.result, indent);
  } else {
    write_excerpt(out, '-', Style::red, rewrite.original, indent);
    write_excerpt(out, '+', Style::green, rewrite.result, indent);
  }
  if (!rewrite.script.empty()) {
    const std::string_view file = other_file_of(rewrite);
    (out.repeat(' ', note_indent) << "In ").inline_text(file.empty() ? "the script" : file) << ":\n";
    write_excerpt(out, '+', Style::green, rewrite.script, 0);
  }
  for (const Target version : {Target::vue2, Target::vue3}) {
    if (target == Target::both || (version == target) != (rewrite.omission == optimize::Omission::other_version))
      write_effect(out, rewrite, version);
  }
  if (!rewrite.assumption.empty()) out.paragraph(out.arena().concat({"Counted so: ", rewrite.assumption}), note_indent);
  out.paragraph(out.arena().concat({rewrite.is_safe ? "Safe: " : "Safe if: ", rewrite.condition}), note_indent) << '\n';
}

void write_advice_notes(TextWriter& out, std::string_view path, const optimize::Advice& advice) {
  if (advice.saving.overflowed) {
    out.inline_text(path, Style::bold) << ": the saving is unknown, and rewrites may be missing\n";
    out.paragraph(overflow_note, 2, 120);
  }
  if (advice.untried != 0) {
    out.inline_text(path, Style::bold) << ": ";
    out.count(advice.untried, "smaller rewrite") << " not tried: the template is large.\n";
  }
}

}  // namespace vtc::output
