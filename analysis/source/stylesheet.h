#pragma once

#include <string_view>

#include "common/sfc/component.h"

namespace vtc::source {

// A <style> block or a whole file, in CSS, Sass, Less or Stylus.
struct Stylesheet {
  std::string_view source;  // The whole file.
  Span span;
  std::string_view lang;              // In lower case. Empty for a block without one.
  const sfc::Block* block = nullptr;  // Null for a file.
  bool is_scoped = false;
  bool is_module = false;

  bool nests_by_indent() const { return lang == "sass" || lang == "styl" || lang == "stylus"; }
};

// The head of a style rule, with its commas. At-rules have none, and neither have the steps of an animation.
struct Selector {
  Span span;
  std::string_view text;
  Span body;  // Its declarations and nested rules, without the braces.
  const Selector* parent = nullptr;
  const Stylesheet* sheet = nullptr;
};

// In source order. A preprocessor's variables and mixins are not expanded.
List<const Selector*> read_selectors(const Stylesheet& sheet, Arena& arena);

}  // namespace vtc::source
