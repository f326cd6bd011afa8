#pragma once

#include <string_view>

#include "analysis/source/document.h"

// The classes that styles select, and the variables that they use.
namespace vtc::project {

// The letters, digits, hyphens and underscores that the text starts with.
std::string_view leading_name(std::string_view text);
// Without their dots. `origin` is the offset of `selector`.
List<Span> classes_in_selector(std::string_view selector, std::uint32_t origin, Arena& arena);

// Whether its lines are too long for a person to have written it, as in a library's theme that was built and copied.
bool is_generated(const source::Stylesheet& sheet);

struct StyledClass {
  std::string_view name;
  bool is_scoped = false;  // It applies to its own file's template alone.
};

// Each once, as views of the document.
List<StyledClass> styled_classes(const source::Document& document, Arena& arena);

struct LessVariable {
  std::string_view name;  // A view of the stylesheet, without the `@`.
  bool is_declaration = false;
};

// Each mention, in order, at-rules among them. None for another language.
List<LessVariable> less_variables(const source::Stylesheet& sheet, Arena& arena);

}  // namespace vtc::project
