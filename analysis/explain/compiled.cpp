#include "analysis/explain/compiled.h"

#include "compilers/v2/compile.h"
#include "compilers/v3/compile.h"

namespace vtc::explain {
namespace {

bool passes_on_refusal(const Diagnostics& own, const sfc::TemplateText& text, Diagnostics& diagnostics) {
  const std::optional<Diagnostic>& refusal = own.refusal();
  if (refusal) diagnostics.refuse(*refusal->info, text.file_span(refusal->span));
  return refusal.has_value();
}

List<Diagnostic> errors_in_file(const List<Diagnostic>& block_errors, const Diagnostics& own,
                                const sfc::TemplateText& text, Arena& arena) {
  List<Diagnostic> errors = block_errors.clone(arena);
  for (const Diagnostic& error : own.errors()) errors.push_back(arena, error).span = text.file_span(error.span);
  return errors;
}

}  // namespace

PerVersion<Bill> Compiled::count(const Scenario& scenario, Arena& arena) const {
  return {count_vue2(vue2, subject->text.v2, scenario, arena), count_vue3(*vue3, subject->text.v3, scenario, arena)};
}

Compiled compile_both(const Subject& subject, const Settings& settings, Arena& arena, Diagnostics& diagnostics) {
  Diagnostics from_vue2(arena);
  const v2::Element* const vue2 =
      v2::compile(subject.text.v2.text(), settings.v2, arena, from_vue2, v2::Mappings::record).root;
  if (passes_on_refusal(from_vue2, subject.text.v2, diagnostics)) return {};

  v3::Options options = settings.v3;
  options.comments = false;
  options.explains_obstacles = true;
  options.typescript_plugin |= subject.component != nullptr && subject.component->is_typescript();
  Diagnostics from_vue3(arena);
  v3::Root* const vue3 = v3::parse(subject.text.v3.text(), options, arena, from_vue3);
  if (!from_vue3.refusal()) v3::transform(*vue3, options, arena, from_vue3);
  if (passes_on_refusal(from_vue3, subject.text.v3, diagnostics)) return {};
  return {&subject,
          vue2,
          vue3,
          {errors_in_file(subject.block_errors.v2, from_vue2, subject.text.v2, arena),
           errors_in_file(subject.block_errors.v3, from_vue3, subject.text.v3, arena)}};
}

const source::Template& read_as_written(const Subject& subject, const Settings& settings, Arena& arena,
                                        Diagnostics& diagnostics) {
  const std::optional<v2::Delimiters>& custom = settings.v2.delimiters;
  const html::Delimiters delimiters = custom
                                          ? html::Delimiters{custom->open, custom->close}
                                          : html::Delimiters{settings.v3.open_delimiter, settings.v3.close_delimiter};
  return *source::build_template(subject.file, subject.component, delimiters, arena, diagnostics);
}

}  // namespace vtc::explain
