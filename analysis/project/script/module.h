#pragma once

#include <string_view>

#include "common/base/name_map.h"
#include "common/js/ast.h"
#include "common/sfc/component.h"

namespace vtc::project {

// What a top-level name or an export stands for: syntax of this module, or an export of another.
struct Binding {
  const js::Node* node = nullptr;
  std::string_view request;
  std::string_view imported;  // `*` for the whole module.
};

// A parsed script file, or the scripts of a .vue file. Spans are byte ranges of the file.
struct Module {
  std::string_view path;
  std::string_view source;
  const sfc::Component* blocks = nullptr;  // Null unless it is a .vue file.
  const js::Block* script = nullptr;       // Either is null if it is absent or does not parse.
  const js::Block* setup = nullptr;
  bool is_commonjs = false;
  NameMap<Binding> bindings;
  NameMap<Binding> exports;
  List<std::string_view> reexported;  // The requests of `export * from`.
};

// The module keeps views of `path` and `source`.
const Module* parse_module(std::string_view path, std::string_view source, bool is_component, Arena& arena);

}  // namespace vtc::project
