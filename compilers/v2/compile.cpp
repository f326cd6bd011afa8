#include "compilers/v2/compile.h"

namespace vtc::v2 {

Compilation compile(std::string_view source, const Options& options, Arena& arena, Diagnostics& diagnostics,
                    Mappings mappings) {
  Element* const root = parse_html(source, options, arena, diagnostics);
  if (diagnostics.refusal()) return {};
  optimize(root, options, mappings == Mappings::record ? Marks::all : Marks::those_that_matter);
  if (mappings == Mappings::record && options.optimize) explain_unexamined(root);
  return {root, generate(root, options, arena, diagnostics, mappings)};
}

}  // namespace vtc::v2
