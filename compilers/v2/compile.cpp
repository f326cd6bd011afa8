#include "compilers/v2/compile.h"

#include "compilers/v2/one_pass/one_pass.h"

namespace vtc::v2 {

Compilation compile(std::string_view source, const Options& options, Arena& arena, Diagnostics& diagnostics,
                    Mappings mappings) {
  Element* const root = parse_html(source, options, arena, diagnostics);
  if (diagnostics.refusal()) return {};
  optimize(root, options, mappings == Mappings::record ? Marks::all : Marks::those_that_matter);
  if (mappings == Mappings::record && options.optimize) explain_unexamined(root);
  return {root, generate(root, options, arena, diagnostics, mappings)};
}

Code compile_to_code(std::string_view source, const Options& options, Arena& arena, Diagnostics& diagnostics) {
  const Arena::Mark start = arena.mark();
  if (const std::optional<Code> code = compile_in_one_pass(source, options, arena, diagnostics)) return *code;
  arena.rewind(start);
  return compile(source, options, arena, diagnostics).code;
}

}  // namespace vtc::v2
