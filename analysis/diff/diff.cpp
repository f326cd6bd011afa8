#include "analysis/diff/diff.h"

#include "analysis/diff/join.h"
#include "compilers/v2/compile.h"
#include "compilers/v3/compile.h"

namespace vtc::diff {
namespace {

Comparison refused_comparison(Diagnostic refusal, const sfc::TemplateText& source) {
  refusal.span = source.file_span(refusal.span);
  return {.refusal = refusal};
}

}  // namespace

Comparison compare(const sfc::Cuts& cuts, const v2::Options& v2_options, v3::Options v3_options, Arena& arena) {
  const sfc::TemplateText& v2_source = cuts.v2.source;
  const sfc::TemplateText& v3_source = cuts.v3.source;
  v3_options.typescript_plugin |= cuts.v3.is_typescript;

  Diagnostics v2_diagnostics(arena);
  const v2::Element* const v2_root = v2::compile(v2_source.text(), v2_options, arena, v2_diagnostics).root;
  if (const auto& refusal = v2_diagnostics.refusal()) return refused_comparison(*refusal, v2_source);

  Diagnostics v3_diagnostics(arena);
  v3::Root* const v3_root = v3::parse(v3_source.text(), v3_options, arena, v3_diagnostics);
  if (!v3_diagnostics.refusal()) v3::transform(*v3_root, v3_options, arena, v3_diagnostics);
  if (const auto& refusal = v3_diagnostics.refusal()) return refused_comparison(*refusal, v3_source);

  MeaningBuilder in_v2(v2_source, arena);
  read_vue2(v2_root, in_v2);
  MeaningBuilder in_v3(v3_source, arena);
  read_vue3(*v3_root, in_v3);
  return {.differences = join(in_v2.finish(v2_diagnostics), in_v3.finish(v3_diagnostics), arena),
          .has_errors = !v2_diagnostics.errors().empty() || !v3_diagnostics.errors().empty() ||
                        !cuts.v2.errors.empty() || !cuts.v3.errors.empty()};
}

}  // namespace vtc::diff
