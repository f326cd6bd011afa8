#include "vtc/diff.h"

#include "analysis/diff/diff.h"
#include "api/engine_options.h"
#include "api/open_file.h"

namespace vtc::api_1 {

DiffResult diff(const SourceFile& file, const CompilerOptions& options) {
  DiffResult result;
  api::OpenFile open(file, result.outcome);
  const v2::Options v2_options = api::engine_options(options.v2, open.arena, result.outcome);
  v3::Options v3_options = api::engine_options(options.v3, result.outcome);
  const std::optional<sfc::Cut> v2_cut = open.cut(sfc::Toolchain::vue2);
  const std::optional<sfc::Cut> v3_cut = open.cut(sfc::Toolchain::vue3);
  if (!v2_cut || !v3_cut) return result;

  v3_options.typescript_plugin |= v3_cut->is_typescript;
  const diff::Comparison comparison = diff::compare(v2_cut->source, v2_options, v3_cut->source, v3_options, open.arena);
  if (open.is_refused(comparison.refusal)) return result;
  for (const diff::Difference& difference : comparison.differences) {
    result.differences.push_back({std::string(name_of(difference.kind)), open.range(difference.node),
                                  open.range(difference.at), std::string(difference.v2), std::string(difference.v3)});
  }
  result.has_errors = comparison.has_errors || !v2_cut->errors.empty() || !v3_cut->errors.empty();
  return result;
}

}  // namespace vtc::api_1
