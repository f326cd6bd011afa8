#pragma once

#include <string_view>

#include "common/base/arena.h"
#include "common/base/diagnostic.h"
#include "compilers/v3/ast.h"
#include "compilers/v3/options.h"
#include "compilers/v3/render_tree.h"

// The Vue 3 pipeline. Everything it returns lives in the arena or points into the source.
// After a refusal (`diagnostics.refusal()`) a phase's result must not be used.
namespace vtc::v3 {

// Which code came from which part of the template.
struct CodeOrigin {
  Span source;
  Span code;
};

// The file that a source map points into. Without one, the map points into the template alone.
struct MappedFile {
  std::string_view name = "template.vue.html";
  std::string_view text;
  std::uint32_t template_offset = 0;
};

struct Output {
  std::string_view code;
  std::string_view preamble;    // With `inline`, the imports and hoists, which are then not part of `code`.
  std::string_view source_map;  // JSON, with `source_map`.
  List<CodeOrigin> origins;     // With `records_origins`. Inner nodes come first.
};

// A tree for code alone has no nodes for everyday props, which the transform prints from the source, and one for a
// lone default slot. Its errors are not to be shown: they only say that a whole tree would have some.
enum class Tree : bool { whole, for_code };
// The smallest that these options can be compiled from.
Tree tree_needed_by(const Options& options);

Root* parse(std::string_view source, const Options& options, Arena& arena, Diagnostics& diagnostics,
            Tree tree = Tree::whole);
Module* transform(Root& root, const Options& options, Arena& arena, Diagnostics& diagnostics);
Output generate(Module& module, const Options& options, Arena& arena, Diagnostics& diagnostics, MappedFile file = {});

// On the smallest tree that will do, and again on a whole one if that has errors. Null after a refusal.
Module* parse_and_transform(std::string_view source, const Options& options, Arena& arena, Diagnostics& diagnostics);
Output compile(std::string_view source, const Options& options, Arena& arena, Diagnostics& diagnostics,
               MappedFile file = {});

}  // namespace vtc::v3
