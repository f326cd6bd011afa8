#include "compilers/v3/compile.h"

namespace vtc::v3 {

Output compile(std::string_view source, const Options& options, Arena& arena, Diagnostics& diagnostics,
               MappedFile file) {
  Root* const root = parse(source, options, arena, diagnostics);
  if (diagnostics.refusal()) return {};
  Module* const module = transform(*root, options, arena, diagnostics);
  if (diagnostics.refusal()) return {};
  return generate(*module, options, arena, diagnostics, file);
}

}  // namespace vtc::v3
