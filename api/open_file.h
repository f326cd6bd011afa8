#pragma once

#include <optional>
#include <string_view>

#include "common/base/encoding.h"
#include "common/base/line_index.h"
#include "common/sfc/cut.h"
#include "vtc/source.h"

namespace vtc::api {

inline Location location_of(Position position) { return {position.line, position.column, position.offset}; }
inline Range range_of(const LineIndex& lines, Span span) {
  return {location_of(lines.position(span.begin)), location_of(lines.position(span.end))};
}
inline Outcome failure(std::string_view reason) { return {Status::failed, std::string(reason)}; }

// One file for the length of a call. A step that leaves the file without a result says why in `outcome`.
class OpenFile {
 public:
  OpenFile(const SourceFile& file, Outcome& outcome);

  sfc::Cut cut(sfc::Toolchain toolchain) { return sfc::cut_template(text(), form_, toolchain, arena); }
  sfc::Cuts cut_both_ways() { return sfc::cut_both_ways(text(), form_, arena); }
  // False if the cut has no template, or if `outcome` was not ok already.
  bool accepts(const sfc::Cut& cut);
  // Whether a limit was passed. The refusal's span is in `source`; by default, in the file.
  bool is_refused(const std::optional<Diagnostic>& refusal, const sfc::TemplateText& source = sfc::TemplateText());

  std::string_view text() const { return decoded_.text; }
  Range range(Span span) const { return range_of(lines_, span); }

  Arena arena;

 private:
  DecodedFile open(const SourceFile& file);

  sfc::Form form_;
  DecodedFile decoded_;
  LineIndex lines_;
  Outcome* outcome_;
};

}  // namespace vtc::api
