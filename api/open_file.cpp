#include "api/open_file.h"

namespace vtc::api {

OpenFile::OpenFile(const SourceFile& file, Outcome& outcome)
    : is_component(sfc::is_component_path(file.path)),
      decoded_(decode_file(file.text, arena)),
      lines_(arena, decoded_.text),
      outcome_(&outcome) {
  if (!decoded_.refusal.empty()) outcome = failure(decoded_.refusal);
}

std::optional<sfc::Cut> OpenFile::cut(sfc::Toolchain toolchain) {
  if (!outcome_->ok()) return std::nullopt;
  const sfc::Cut cut = sfc::cut_template(text(), is_component, toolchain, arena);
  if (cut.has_template()) return cut;
  if (cut.refusal) {
    refuse(cut.refusal->message, cut.refusal->span);
  } else {
    *outcome_ = {Status::skipped, std::string(*cut.skip_reason)};
  }
  return std::nullopt;
}

bool OpenFile::is_refused(const Diagnostics& diagnostics, const sfc::TemplateText& source) {
  const std::optional<Diagnostic>& refusal = diagnostics.refusal();
  if (refusal) refuse(refusal->message, source.file_span(refusal->span));
  return refusal.has_value();
}

void OpenFile::refuse(std::string_view reason, Span place) {
  *outcome_ = {Status::failed, std::string(reason), range(place).start};
}

}  // namespace vtc::api
