#include "compilers/v3/compile.h"

namespace vtc::v3 {

Tree tree_needed_by(const Options& options) {
  const bool maps_nodes = options.source_map || options.records_origins || options.explains_obstacles;
  const bool reads_names_from_context =
      options.prefixes_identifiers() && !options.binding_metadata && !options.inline_render;
  return !maps_nodes && reads_names_from_context && options.custom_elements.empty() ? Tree::for_code : Tree::whole;
}

Output compile(std::string_view source, const Options& options, Arena& arena, Diagnostics& diagnostics,
               MappedFile file) {
  const Diagnostics before = diagnostics;
  const Arena::Mark start = arena.mark();
  for (Tree tree = tree_needed_by(options);; tree = Tree::whole) {
    Root* const root = parse(source, options, arena, diagnostics, tree);
    Module* const module = diagnostics.refusal() ? nullptr : transform(*root, options, arena, diagnostics);
    if (tree == Tree::whole && diagnostics.refusal()) return {};
    if (tree == Tree::whole || (!diagnostics.refusal() && diagnostics.errors().size() == before.errors().size())) {
      return generate(*module, options, arena, diagnostics, file);
    }
    diagnostics = before;
    arena.rewind(start);
  }
}

}  // namespace vtc::v3
