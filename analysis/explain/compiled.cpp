#include "analysis/explain/compiled.h"

#include "analysis/source/part_limit.h"
#include "compilers/v2/compile.h"
#include "compilers/v3/compile.h"

namespace vtc::explain {
namespace {

bool passes_on_refusal(const Diagnostics& own, const sfc::TemplateText& text, Diagnostics& diagnostics) {
  const std::optional<Diagnostic>& refusal = own.refusal();
  if (refusal) diagnostics.refuse(*refusal->info, text.file_span(refusal->span));
  return refusal.has_value();
}

List<Diagnostic> errors_in_file(const sfc::Cut& cut, const Diagnostics& own, Arena& arena) {
  List<Diagnostic> errors = cut.errors.clone(arena);
  for (const Diagnostic& error : own.errors()) errors.push_back(arena, error).span = cut.source.file_span(error.span);
  return errors;
}

}  // namespace

PerVersion<Bill> Compiled::count(const Scenario& scenario, Arena& arena) const {
  return {count_vue2(vue2, cuts->v2.source, scenario, arena), count_vue3(*vue3, cuts->v3.source, scenario, arena)};
}

bool is_too_large(const sfc::Cuts& cuts, const Settings& settings, Diagnostics& diagnostics) {
  const auto refusal = source::refusal_for_parts(cuts, settings.v2, settings.v3, limits::explained_parts);
  if (refusal) diagnostics.refuse(*refusal->info, refusal->span);
  return refusal.has_value();
}

Compiled compile_both(const sfc::Cuts& cuts, const Settings& settings, Arena& arena, Diagnostics& diagnostics) {
  Diagnostics from_vue2(arena);
  const v2::Element* const vue2 =
      v2::compile(cuts.v2.source.text(), settings.v2, arena, from_vue2, v2::Mappings::record).root;
  if (passes_on_refusal(from_vue2, cuts.v2.source, diagnostics)) return {};

  v3::Options options = settings.v3;
  options.comments = false;
  options.explains_obstacles = true;
  options.typescript_plugin |= cuts.v3.is_typescript;
  Diagnostics from_vue3(arena);
  v3::Root* const vue3 = v3::parse(cuts.v3.source.text(), options, arena, from_vue3);
  if (!from_vue3.refusal()) v3::transform(*vue3, options, arena, from_vue3);
  if (passes_on_refusal(from_vue3, cuts.v3.source, diagnostics)) return {};
  return {&cuts, vue2, vue3, {errors_in_file(cuts.v2, from_vue2, arena), errors_in_file(cuts.v3, from_vue3, arena)}};
}

PerVersion<List<Diagnostic>> errors_in_pug(const sfc::Cuts& cuts, const PerVersion<List<Diagnostic>>& errors,
                                           const Diagnostics& in_html, Arena& arena, Diagnostics& diagnostics) {
  passes_on_refusal(in_html, cuts.v2.source, diagnostics);
  const auto placed = [&](const sfc::Cut& cut, const List<Diagnostic>& own) {
    List<Diagnostic> all = cut.errors.clone(arena);
    for (const Diagnostic& error : own) all.push_back(arena, error).span = cuts.v2.source.file_span(error.span);
    return all;
  };
  return {placed(cuts.v2, errors.v2), placed(cuts.v3, errors.v3)};
}

const source::Template& read_as_written(const sfc::Cuts& cuts, const Settings& settings, Arena& arena,
                                        Diagnostics& diagnostics) {
  const html::Delimiters delimiters =
      settings.v2.delimiters ? source::delimiters_of(settings.v2) : source::delimiters_of(settings.v3);
  return *source::build_template(cuts.file, cuts.v2.component, delimiters, arena, diagnostics);
}

}  // namespace vtc::explain
