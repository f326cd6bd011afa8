#include "analysis/source/template/compile_errors.h"

#include <algorithm>

#include "common/sfc/template_text.h"
#include "compilers/v3/compile.h"

namespace vtc::source {
namespace {

void find_nodes(CompileError& error, const Template& model) {
  const std::uint32_t offset = error.span.begin;
  const auto* const after = std::partition_point(model.elements.begin(), model.elements.end(),
                                                 [&](const Element* element) { return element->span.begin <= offset; });
  if (after == model.elements.begin()) return;
  const Element* element = after[-1];
  if (offset < element->start_tag.end) {
    error.element = element;
    const Attribute* const found = std::partition_point(element->attributes.begin(), element->attributes.end(),
                                                        [&](const Attribute& each) { return each.span.end <= offset; });
    if (found != element->attributes.end() && found->span.begin <= offset) error.attribute = found;
  }
  while (element != nullptr && !element->content().contains({offset, offset + 1})) element = element->parent;
  error.parent = element;
}

List<CompileError> place_in_file(const Diagnostics& reported, const sfc::TemplateText& text, Arena& arena,
                                 Diagnostics& diagnostics) {
  if (const auto& refusal = reported.refusal()) diagnostics.refuse(*refusal->info, text.file_span(refusal->span));
  List<CompileError> errors;
  for (const Diagnostic& error : reported.errors()) {
    errors.push_back(arena, {error.info, text.file_span(error.span), error.message});
  }
  std::stable_sort(errors.begin(), errors.end(), [](const CompileError& left, const CompileError& right) {
    return left.span.begin < right.span.begin;
  });
  return errors;
}

}  // namespace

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
  const List<CompileError> errors = place_in_file(reported, text, arena, diagnostics);
  for (CompileError& error : errors) find_nodes(error, model);
  return errors;
}

}  // namespace vtc::source
