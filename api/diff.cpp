#include "vtc/diff.h"

#include "analysis/diff/diff.h"
#include "api/engine_options.h"
#include "api/open_file.h"

namespace vtc::api_1 {

DiffResult diff(const SourceFile& file, const CompilerOptions& options) {
  DiffResult result;
  api::OpenFile open(file, result.outcome);
  const v2::Options v2_options = api::engine_options(options.v2, open.arena, result.outcome);
  const v3::Options v3_options = api::engine_options(options.v3, result.outcome);
  const sfc::Cuts cuts = open.cut_both_ways();
  if (!open.accepts(cuts.v2) || !open.accepts(cuts.v3)) return result;

  const diff::Comparison comparison = diff::compare(cuts, v2_options, v3_options, open.arena);
  if (open.is_refused(comparison.refusal)) return result;
  for (const diff::Difference& difference : comparison.differences) {
    result.differences.push_back({std::string(name_of(difference.kind)), open.range(difference.node),
                                  open.range(difference.at), std::string(difference.v2), std::string(difference.v3)});
  }
  result.has_errors = comparison.has_errors;
  return result;
}

}  // namespace vtc::api_1
