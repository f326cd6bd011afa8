#include "app/output/differences.h"

#include <numeric>

#include "app/output/code_frame.h"

namespace vtc::output {

void write_differences(JsonWriter& json, const List<diff::Difference>& differences, const LineIndex& lines) {
  json.begin_array();
  for (const diff::Difference& difference : differences) {
    json.begin_object().key("kind").string(name_of(difference.kind)).span_members(lines, difference.node);
    json.key("at").begin_object().span_members(lines, difference.at).end_object();
    json.key("v2").string(difference.v2).key("v3").string(difference.v3).end_object();
  }
  json.end_array();
}

void write_kind_counts(JsonWriter& json, const diff::KindCounts& counts) {
  json.begin_object();
  for (std::size_t kind = 0; kind < diff::kind_count; ++kind) {
    if (counts[kind] != 0) json.key(diff::kind_names[kind]).integer(static_cast<std::int64_t>(counts[kind]));
  }
  json.end_object();
}

void write_differences(TextWriter& out, std::string_view path, const List<diff::Difference>& differences,
                       const LineIndex& lines) {
  for (const diff::Difference& difference : differences) {
    write_location(out, path, lines.position(difference.at.begin));
    (out << ": ").inline_text(name_of(difference.kind), Style::yellow) << '\n';
    write_code_frame(out, lines, difference.at, Style::yellow);
    out.inline_text("  Vue 2 ", Style::magenta).inline_text(difference.v2) << '\n';
    out.inline_text("  Vue 3 ", Style::green).inline_text(difference.v3) << "\n\n";
  }
}

void write_kind_counts(TextWriter& out, const diff::KindCounts& counts) {
  constexpr std::size_t name_width = 14;
  out.style(Style::bold).count(std::accumulate(counts.begin(), counts.end(), std::size_t{0}), "difference");
  out.style(Style::plain) << '\n';
  for (std::size_t kind = 0; kind < diff::kind_count; ++kind) {
    const std::string_view name = diff::kind_names[kind];
    if (counts[kind] != 0) (out << "  " << name).repeat(' ', name_width - name.size()) << counts[kind] << '\n';
  }
}

}  // namespace vtc::output
