#include "api/open_file.h"

namespace vtc::api {

OpenFile::OpenFile(const SourceFile& file, Outcome& outcome)
    : form_(sfc::form_of(file.path)), decoded_(open(file)), lines_(arena, decoded_.text), outcome_(&outcome) {
  if (!decoded_.refusal.empty()) outcome = failure(decoded_.refusal);
}

DecodedFile OpenFile::open(const SourceFile& file) {
  const DecodedFile own = decode_file(file.text, arena);
  if (!file.template_text || !own.refusal.empty()) return own;
  const sfc::Cut cut = sfc::cut_template(own.text, form_, sfc::Toolchain::vue3, arena);
  if (cut.src().empty()) return own;
  form_ = sfc::form_of_src(*cut.component);
  return decode_file(*file.template_text, arena);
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
