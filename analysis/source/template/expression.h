#pragma once

#include <cstdint>
#include <string_view>

#include "common/base/list.h"
#include "common/base/span.h"
#include "common/js/ast.h"

// The JavaScript in a template. Every span, those of the syntax nodes included, is a byte range of the file.
namespace vtc::source {

struct Attribute;
struct Element;
struct Expression;

// A name that the code reads or writes: a variable, a member of the instance (`a` or `this.a`), or a member of another
// object whose name starts with `$` or `_`, as Vue's own do. Names that the code itself declares are left out.
struct Reference {
  std::string_view name;
  Span span;  // The name alone.
  const Expression* expression = nullptr;
  const Attribute* binder = nullptr;  // The v-for or slot attribute that declares it.
  const js::Node* owner = nullptr;    // What precedes the dot, unless that is `this`.
  const js::Node* node = nullptr;     // The name with its owner or `this`.
  const js::Node* parent = nullptr;   // Of `node`.
  const js::Node* grandparent = nullptr;
  bool is_in_function = false;  // Inside a `function` or a method, which has its own `arguments`.

  bool is_on_instance() const { return binder == nullptr && owner == nullptr; }
};

struct Filter {
  Span span;  // From the name to the closing parenthesis.
  std::string_view name;
  Span arguments;  // Between the parentheses; empty if there are none.
};

enum class ExpressionRole : std::uint8_t {
  interpolation,
  binding,
  handler,
  directive,   // The value of any other directive, or the source of a v-for.
  argument,    // Between the brackets of `:[name]`.
  parameters,  // The aliases of a v-for, or what a scoped slot receives.
};

struct Expression {
  ExpressionRole role = ExpressionRole::directive;
  Span span;                             // Without the space around it.
  std::string_view code;                 // Decoded.
  const Element* element = nullptr;      // Null for an interpolation outside any element.
  const Attribute* attribute = nullptr;  // Null for an interpolation.
  // Null if the code is invalid. It is a block for a handler made of statements, an arrow function for parameters, and
  // only the input where there are filters.
  const js::Node* syntax = nullptr;
  Span input;  // What precedes the first filter; all of it if there is none.
  List<Filter> filters;
  List<Reference> references;

  // The syntax of what the whole expression evaluates to; null where a filter has the last word.
  const js::Node* value() const { return filters.empty() ? syntax : nullptr; }
  bool uses(const Attribute* binder) const {
    for (const Reference& reference : references) {
      if (binder != nullptr && reference.binder == binder) return true;
    }
    return false;
  }
};

}  // namespace vtc::source
