#include "app/output/advice.h"

#include "app/output/code_frame.h"
#include "app/output/explanation_json.h"
#include "app/output/explanation_text.h"
#include "common/base/text.h"

namespace vtc::output {
namespace {

using optimize::Rewrite;

constexpr std::size_t excerpt_end_lines = 4;
constexpr std::size_t longest_excerpt_line = 160;
constexpr std::size_t note_indent = 4;

void write_saving(JsonWriter& json, optimize::Saving saving) {
  json.key("saving").begin_object().key("v2").integer(saving.v2).key("v3").integer(saving.v3);
  write_overflow_mark(json, saving.overflowed).end_object();
}

void write_rewrite(JsonWriter& json, const Rewrite& rewrite, const LineIndex& lines) {
  json.begin_object().key("id").string(rewrite.kind->id).key("title").string(rewrite.kind->title);
  json.span_members(lines, rewrite.span)
      .key("before")
      .code(rewrite.span.in(lines.text()))
      .key("after")
      .string(rewrite.result);
  if (!rewrite.script.empty()) json.key("script").string(rewrite.script);
  json.key("condition").string(rewrite.condition);
  if (!rewrite.assumption.empty()) json.key("assumption").string(rewrite.assumption);
  write_costs(json.key("costBefore"), rewrite.before);
  write_costs(json.key("costAfter"), rewrite.after);
  write_saving(json, rewrite.saving());
  json.end_object();
}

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

void write_change(TextWriter& out, std::string_view version, explain::Cost before, explain::Cost after) {
  out << version << ' ';
  if (before == after && !before.overflowed()) {
    out.inline_text("no change", Style::dim);
    return;
  }
  out << cost_text(before, out.arena()) << " -> ";
  out.inline_text(cost_text(after, out.arena()), after.work() < before.work() ? Style::green : Style::red);
}

void write_rewrite(TextWriter& out, std::string_view path, const Rewrite& rewrite, const LineIndex& lines) {
  const Position start = lines.position(rewrite.span.begin);
  write_location(out << "\n  ", path, start);
  (out << ": ").inline_text(rewrite.kind->title, Style::bold) << " [" << rewrite.kind->id << "]\n";
  const std::size_t indent = skip_js_space(lines.line(start.line).in(lines.text()), 0);
  if (rewrite.edits.empty()) {
    write_excerpt(out, ' ', Style::plain, rewrite.result, indent);
  } else {
    write_excerpt(out, '-', Style::red, rewrite.span.in(lines.text()), indent);
    write_excerpt(out, '+', Style::green, rewrite.result, indent);
  }
  if (!rewrite.script.empty()) write_excerpt(out, '+', Style::green, rewrite.script, indent);
  write_change(out.repeat(' ', note_indent), "Vue 2", rewrite.before.v2, rewrite.after.v2);
  write_change(out << "; ", "Vue 3", rewrite.before.v3, rewrite.after.v3);
  out << '\n';
  if (!rewrite.assumption.empty()) out.paragraph(out.arena().concat({"Counted so: ", rewrite.assumption}), note_indent);
  out.paragraph(out.arena().concat({"Safe if: ", rewrite.condition}), note_indent);
}

}  // namespace

void write_advice(JsonWriter& json, const optimize::Advice& advice, const LineIndex& lines) {
  write_costs(json.key("cost"), advice.cost);
  write_saving(json, advice.saving);
  json.key("rewrites").begin_array();
  for (const Rewrite& rewrite : advice.rewrites) write_rewrite(json, rewrite, lines);
  json.end_array().key("untried").integer(static_cast<std::int64_t>(advice.untried));
}

void write_advice(TextWriter& out, std::string_view path, const optimize::Advice& advice, const LineIndex& lines) {
  if (advice.rewrites.empty() && advice.untried == 0 && !advice.saving.overflowed) return;
  out.inline_text(path, Style::bold);
  if (advice.saving.overflowed) {
    (out << ": the saving is unknown, and rewrites may be missing\n").paragraph(overflow_note, 2, 120);
  } else {
    out << ": up to " << advice.saving.v2 << " saved in Vue 2, " << advice.saving.v3 << " in Vue 3\n";
  }
  for (const Rewrite& rewrite : advice.rewrites) write_rewrite(out, path, rewrite, lines);
  if (advice.untried != 0)
    (out << "\n  ").count(advice.untried, "smaller rewrite") << " not tried: the template is large.\n";
  out << '\n';
}

}  // namespace vtc::output
