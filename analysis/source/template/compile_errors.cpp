#include "analysis/source/template/compile_errors.h"

#include <algorithm>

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

// These two build no slots, which only shows when the code is written.
bool is_slot_of_slotless(const Element* element) {
  const Element* const parent = element->parent;
  return element->v_slot != nullptr && parent != nullptr &&
         (parent->is_named("keep-alive") || parent->is_named("teleport"));
}

List<CompileError> place_in_file(const Diagnostics& reported, std::uint32_t origin, Arena& arena,
                                 Diagnostics& diagnostics) {
  const auto in_file = [origin](Span span) { return Span{origin + span.begin, origin + span.end}; };
  if (const auto& refusal = reported.refusal()) diagnostics.refuse(*refusal->info, in_file(refusal->span));
  List<CompileError> errors;
  for (const Diagnostic& error : reported.errors()) {
    errors.push_back(arena, {error.info, in_file(error.span), error.message});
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

  options.typescript_plugin = model.component != nullptr && model.component->is_typescript();

  Diagnostics reported(arena);
  v3::Module* const module = v3::parse_and_transform(model.span.in(model.source), options, arena, reported);
  if (module != nullptr && std::any_of(model.elements.begin(), model.elements.end(), is_slot_of_slotless)) {
    v3::generate(*module, options, arena, reported);
  }
  const List<CompileError> errors = place_in_file(reported, model.span.begin, arena, diagnostics);
  for (CompileError& error : errors) find_nodes(error, model);
  return errors;
}

}  // namespace vtc::source
