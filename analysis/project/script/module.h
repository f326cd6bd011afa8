#pragma once

#include <string_view>

#include "analysis/source/document.h"
#include "common/base/name_map.h"

namespace vtc::project {

// What a name or an export stands for: syntax of this module, or an export of another.
struct Binding {
  const js::Node* node = nullptr;
  std::string_view request;
  std::string_view imported;  // `*` for the whole module.
};

// A document as other scripts see it: by its exports.
struct Module {
  const source::Document* document = nullptr;
  std::string_view path;  // Absolute.
  std::string_view source;
  bool is_commonjs = false;  // It assigns to `module.exports`.
  NameMap<Binding> exports;
  List<std::string_view> reexported;  // The requests of `export * from`.

  const js::Scopes& scopes() const { return document->scripts().scopes(); }
  bool mentions(std::string_view part) const { return document->index().contains(part); }
  std::string_view text(const js::Node& node) const { return node.span.in(source); }
};

const Module& read_module(const source::Document& document, std::string_view absolute_path, Arena& arena);

// Empty for a parameter, a destructured name, or a variable that is given several values.
Binding binding_of(const js::Declaration& declaration);

// The request of `require('a')` or `import('a')`.
std::optional<std::string_view> requested_module(const js::Node* node);

}  // namespace vtc::project
