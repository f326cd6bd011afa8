#include "api/open_file.h"

namespace vtc::api {

OpenFile::OpenFile(const SourceFile& file, Outcome& outcome)
    : is_component(sfc::is_component_path(file.path)),
      decoded_(decode_file(file.text, arena)),
      lines_(arena, decoded_.text),
      outcome_(&outcome) {
  if (!decoded_.refusal.empty()) outcome = failure(decoded_.refusal);
}

bool OpenFile::accepts(const sfc::Cut& cut) {
  if (!outcome_->ok() || is_refused(cut.refusal)) return false;
  if (cut.skip_reason) *outcome_ = {Status::skipped, std::string(*cut.skip_reason)};
  return cut.has_template();
}

bool OpenFile::is_refused(const std::optional<Diagnostic>& refusal, const sfc::TemplateText& source) {
  if (refusal)
    *outcome_ = {Status::failed, std::string(refusal->message), range(source.file_span(refusal->span)).start};
  return refusal.has_value();
}

}  // namespace vtc::api
