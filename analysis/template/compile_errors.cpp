#include "analysis/template/compile_errors.h"

#include <algorithm>

#include "common/sfc/template_text.h"
#include "compilers/v2/compile.h"
#include "compilers/v3/compile.h"

namespace vtc::audit {
namespace {

List<CompileError> place_in_file(const Diagnostics& reported, const sfc::TemplateText& text, Arena& arena,
                                 Diagnostics& diagnostics) {
  if (const auto& refusal = reported.refusal()) diagnostics.refuse(*refusal->info, text.file_span(refusal->span));
  List<CompileError> errors;
  for (const Diagnostic& error : reported.errors()) {
    errors.push_back(arena, {error.info->id, error.info->vue_code, text.file_span(error.span), error.message});
  }
  std::stable_sort(errors.begin(), errors.end(), [](const CompileError& left, const CompileError& right) {
    return left.span.begin < right.span.begin;
  });
  return errors;
}

List<CompileError> vue2_errors(const Template& model, Arena& arena, Diagnostics& diagnostics) {
  const auto text =
      model.component != nullptr ? sfc::TemplateText(*model.component, arena) : sfc::TemplateText(model.source);
  v2::Options options{.optimize = false};
  if (model.delimiters.open != "{{" || model.delimiters.close != "}}") {
    options.delimiters = {model.delimiters.open, model.delimiters.close};
  }
  Diagnostics reported(arena);
  v2::compile(text.text(), options, arena, reported);
  return place_in_file(reported, text, arena, diagnostics);
}

List<CompileError> vue3_errors(const Template& model, Arena& arena, Diagnostics& diagnostics) {
  v3::Options options;
  options.hoist_static = false;
  options.open_delimiter = model.delimiters.open;
  options.close_delimiter = model.delimiters.close;

  sfc::Component block;
  sfc::TemplateText text(model.source);
  if (model.component != nullptr) {
    // The same bytes as Vue 2 reads, but not de-indented.
    block = *model.component;
    block.toolchain = sfc::Toolchain::vue3;
    text = sfc::TemplateText(block, arena);
    options.typescript_plugin = block.is_typescript();
  }
  Diagnostics reported(arena);
  v3::Root* const root = v3::parse(text.text(), options, arena, reported);
  if (!reported.refusal()) v3::transform(*root, options, arena, reported);
  return place_in_file(reported, text, arena, diagnostics);
}

}  // namespace

CompileErrors compile_both(const Template& model, Arena& arena, Diagnostics& diagnostics) {
  return {vue2_errors(model, arena, diagnostics), vue3_errors(model, arena, diagnostics)};
}

}  // namespace vtc::audit
