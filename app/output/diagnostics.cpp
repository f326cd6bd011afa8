#include "app/output/diagnostics.h"

#include "app/output/code_frame.h"
#include "common/base/text.h"

namespace vtc::output {
namespace {

void write_framed(TextWriter& out, const DiagnosticOrigin& origin, const Diagnostic& diagnostic, std::string_view level,
                  Style style) {
  const Span span = origin.source.file_span(without_leading_space(origin.source.text(), diagnostic.span));
  write_location(out, origin.path, origin.lines.position(span.begin));
  ((out << ": ").inline_text(level, style) << ": ").inline_text(diagnostic.message);
  out.style(Style::dim) << " [" << origin.target << (origin.target.empty() ? "" : " ") << diagnostic.info->id << ']';
  out.style(Style::plain) << '\n';
  write_code_frame(out, origin.lines, span, style);
}

}  // namespace

void write_error(TextWriter& out, const DiagnosticOrigin& origin, const Diagnostic& diagnostic) {
  write_framed(out, origin, diagnostic, "error", Style::red);
}

void write_warning(TextWriter& out, const DiagnosticOrigin& origin, const Diagnostic& diagnostic) {
  write_framed(out, origin, diagnostic, "warning", Style::yellow);
}

void write_refusal(TextWriter& out, std::string_view path, std::optional<Position> position, std::string_view reason) {
  if (position) {
    write_location(out, path, *position);
  } else {
    out.inline_text(path, Style::bold);
  }
  ((out << ": ").inline_text("error", Style::red) << ": ").inline_text(reason) << '\n';
}

void write_diagnostics(JsonWriter& json, const List<Diagnostic>& diagnostics, const sfc::TemplateText& source,
                       const LineIndex& lines) {
  json.begin_array();
  for (const Diagnostic& diagnostic : diagnostics) {
    json.begin_object().key("id").string(diagnostic.info->id).key("message").string(diagnostic.message);
    if (diagnostic.info->vue_code >= 0) json.key("vueCode").integer(diagnostic.info->vue_code);
    json.span_members(lines, source.file_span(diagnostic.span)).end_object();
  }
  json.end_array();
}

}  // namespace vtc::output
