#include "compilers/v3/compile.h"

namespace vtc::v3 {

Tree tree_needed_by(const Options& options) {
  const bool maps_nodes = options.source_map || options.records_origins || options.explains_obstacles;
  const bool reads_names_from_context =
      options.prefixes_identifiers() && !options.binding_metadata && !options.inline_render;
  return !maps_nodes && reads_names_from_context && options.custom_elements.empty() ? Tree::for_code : Tree::whole;
}

Module* parse_and_transform(std::string_view source, const Options& options, Arena& arena, Diagnostics& diagnostics) {
  const Diagnostics before = diagnostics;
  const Arena::Mark start = arena.mark();
  for (Tree tree = tree_needed_by(options);; tree = Tree::whole) {
    Root* const root = parse(source, options, arena, diagnostics, tree);
    Module* const module = diagnostics.refusal() ? nullptr : transform(*root, options, arena, diagnostics);
    if (tree == Tree::whole) return diagnostics.refusal() ? nullptr : module;
    if (!diagnostics.refusal() && diagnostics.errors().size() == before.errors().size()) return module;
    diagnostics = before;
    arena.rewind(start);
  }
}

Output compile(std::string_view source, const Options& options, Arena& arena, Diagnostics& diagnostics,
               MappedFile file) {
  Module* const module = parse_and_transform(source, options, arena, diagnostics);
  return module != nullptr ? generate(*module, options, arena, diagnostics, file) : Output{};
}

}  // namespace vtc::v3
