#pragma once

#include <optional>
#include <string_view>

#include "app/output/json_writer.h"
#include "app/output/text_writer.h"
#include "common/base/diagnostic.h"
#include "common/sfc/template_text.h"

namespace vtc::output {

// Where diagnostics come from. Their spans are offsets in `source`; `lines` indexes the whole file.
struct DiagnosticOrigin {
  std::string_view path;
  std::string_view target;  // May be empty.
  const sfc::TemplateText& source;
  const LineIndex& lines;
};

void write_error(TextWriter& out, const DiagnosticOrigin& origin, const Diagnostic& diagnostic);
void write_warning(TextWriter& out, const DiagnosticOrigin& origin, const Diagnostic& diagnostic);
// Why a file has no result.
void write_refusal(TextWriter& out, std::string_view path, std::optional<Position> position, std::string_view reason);

// An array of objects with `id`, `message`, `start`, `end` and, where Vue 3 has one, `vueCode`.
void write_diagnostics(JsonWriter& json, const List<Diagnostic>& diagnostics, const sfc::TemplateText& source,
                       const LineIndex& lines);

}  // namespace vtc::output
