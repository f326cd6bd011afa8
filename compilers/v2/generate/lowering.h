#pragma once

#include <string_view>

#include "common/base/diagnostic.h"
#include "compilers/v2/ast.h"

namespace vtc::v2 {

// v-model on a component.
struct ComponentModel {
  std::string_view value;
  std::string_view assignment;  // Stores `$$v`.
  Span span;
};

// An element's data once the directives that the compiler knows have become properties and listeners.
struct LoweredData {
  List<Property> props;
  List<Handler> handlers;
  List<const Directive*> runtime_directives;
  const ComponentModel* model = nullptr;
  const Directive* bound_object = nullptr;      // v-bind="object"
  const Directive* listeners_object = nullptr;  // v-on="object"
};

LoweredData lower_each_directive(const Element& element, Arena& arena, Diagnostics& diagnostics);

// The tree is left as it is.
inline LoweredData lower_directives(const Element& element, Arena& arena, Diagnostics& diagnostics) {
  if (element.directives.empty()) return {element.props, element.handlers};
  return lower_each_directive(element, arena, diagnostics);
}

}  // namespace vtc::v2
