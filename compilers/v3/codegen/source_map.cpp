#include "compilers/v3/codegen/source_map.h"

#include <algorithm>
#include <span>
#include <utility>

#include "common/base/line_index.h"
#include "common/base/quote.h"
#include "common/base/text.h"
#include "compilers/v3/identifier.h"

namespace vtc::v3 {
namespace {

// Lines and columns count from 0.
struct Segment {
  std::uint32_t code_line = 0;
  std::uint32_t code_column = 0;
  std::uint32_t source_line = 0;
  std::uint32_t source_column = 0;
  std::uint32_t name = 0;  // From 1; 0 for none.

  friend bool operator==(const Segment&, const Segment&) = default;
};

// Base 64 digits of five bits each, least significant first, with the sign in the lowest bit.
void append_difference(Buffer& out, std::uint32_t value, std::uint32_t& previous) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::uint32_t rest = value >= previous ? (value - previous) * 2 : (previous - value) * 2 + 1;
  previous = value;
  for (; rest >= 32; rest /= 32) out << digits[32 + rest % 32];
  out << digits[rest];
}

void append_segments(Buffer& out, std::span<const Segment> segments) {
  Segment last;
  for (const Segment& segment : segments) {
    if (segment.code_line != last.code_line) {
      out.repeat(';', segment.code_line - std::exchange(last.code_line, segment.code_line));
      last.code_column = 0;
    } else if (&segment != segments.data()) {
      out << ',';
    }
    append_difference(out, segment.code_column, last.code_column);
    out << 'A';  // There is one source.
    append_difference(out, segment.source_line, last.source_line);
    append_difference(out, segment.source_column, last.source_column);
    if (segment.name != 0) append_difference(out, segment.name - 1, last.name);
  }
}

}  // namespace

std::string_view mapped_name(std::string_view code) {
  constexpr std::string_view prefix = "_ctx.";
  if (!code.starts_with(prefix)) return {};
  code.remove_prefix(prefix.size());
  return is_simple_identifier(code) ? code : std::string_view{};
}

void SourceMap::add_mapping(const Mapping& mapping) {
  mappings_.push_back(arena_, mapping);
  if (mapping.name.empty()) return;
  std::uint32_t& position = names_.at(arena_, mapping.name);
  if (position == 0) position = static_cast<std::uint32_t>(names_.size());
}

void SourceMap::add(Span source, Span code, std::string_view name) {
  if (source.empty()) return;
  add_mapping({code.begin, source.begin, 0, name});
  add_mapping({code.end, source.end, 0, {}});
}

void SourceMap::add_names(const Expression& expression, std::uint32_t code_offset) {
  const Rewrite& rewrite = *expression.rewrite;
  const std::string_view code = expression.content.substr(rewrite.code_offset);
  code_offset += rewrite.code_offset;
  const LineIndex written(arena_, rewrite.written);
  for (const RewrittenName& name : rewrite.names) {
    add_mapping({code_offset + name.code.begin, expression.span.begin, written.position(name.written.begin).offset,
                 mapped_name(name.code.in(code))});
    add_mapping({code_offset + name.code.end, expression.span.begin, written.position(name.written.end).offset, {}});
  }
}

void SourceMap::append_mappings(Buffer& out, std::string_view code, std::uint32_t uncounted_lines) const {
  const LineIndex code_lines(arena_, code);
  const LineIndex source_lines(arena_, file_.text);
  List<Segment> segments;
  segments.reserve(arena_, mappings_.size());
  for (const Mapping& mapping : mappings_) {
    const Position to = code_lines.position(mapping.code_offset);
    const Position from = source_lines.position(file_.template_offset + mapping.source_offset);
    const std::uint32_t* const name = names_.find(mapping.name);
    segments.push_back(arena_, {to.line - 1 - uncounted_lines, to.column - 1, from.line - 1,
                                from.column - 1 + mapping.extra_columns, name != nullptr ? *name : 0});
  }
  append_segments(out, {segments.begin(), std::unique(segments.begin(), segments.end())});
}

std::string_view SourceMap::to_json(std::string_view code, std::uint32_t uncounted_lines) const {
  Buffer json(arena_, file_.text.size() * 2);
  append_quoted(json << R"({"version":3,"sources":[)", file_.name);
  json << R"(],"names":[)";
  for (const auto& name : names_) append_quoted(json << (name.value == 1 ? "" : ","), name.name);
  append_mappings(json << R"(],"mappings":")", code, uncounted_lines);
  append_quoted(json << R"(","sourcesContent":[)", file_.text);
  return (json << "]}").view();
}

}  // namespace vtc::v3
