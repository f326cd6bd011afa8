#pragma once

#include <cstdint>
#include <string_view>

#include "common/base/arena.h"
#include "common/base/diagnostic.h"
#include "compilers/v2/ast.h"
#include "compilers/v2/options.h"

// The Vue 2 compiler. Tips are reported as warnings. Once `diagnostics.refusal()` is set, results mean nothing.
namespace vtc::v2 {

// Where one node's code is. A hoisted element has two of these: its `_m(n)` call and its function's body.
struct CodeMapping {
  static constexpr std::int32_t render = -1;

  const Node* node = nullptr;      // Its `span` is the source side.
  std::int32_t function = render;  // Or an index into `static_render_fns`.
  Span output;
};

struct Code {
  std::string_view render;
  List<std::string_view> static_render_fns;
  List<CodeMapping> mappings;  // Inner nodes come before the nodes around them.
};

enum class Mappings : bool { skip, record };

// Vue 2 also visits what a component holds, where it can only mark each element as no static root.
enum class Marks : bool { all, those_that_matter };

struct Compilation {
  Element* root = nullptr;
  Code code;
};

// Returns null if the template has no element.
Element* parse_html(std::string_view source, const Options& options, Arena& arena, Diagnostics& diagnostics);
// Marks static nodes and static roots. It does nothing if `options.optimize` is off.
void optimize(Element* root, const Options& options, Marks marks = Marks::all);
// Adds the obstacles that compiling has no use for: those of the nodes that `optimize` passed over.
void explain_unexamined(Element* root);
// Writes the render functions, then reports the expressions that are not valid JavaScript.
Code generate(const Element* root, const Options& options, Arena& arena, Diagnostics& diagnostics,
              Mappings mappings = Mappings::skip);

// With `Mappings::record` it also calls `explain_unexamined`.
Compilation compile(std::string_view source, const Options& options, Arena& arena, Diagnostics& diagnostics,
                    Mappings mappings = Mappings::skip);
// The same code and diagnostics, for a caller that needs no tree. Most templates then take one pass.
Code compile_to_code(std::string_view source, const Options& options, Arena& arena, Diagnostics& diagnostics);

}  // namespace vtc::v2
