#pragma once

#include <optional>
#include <string_view>

#include "common/base/diagnostic.h"
#include "common/sfc/component.h"
#include "common/sfc/template_text.h"

namespace vtc::sfc {

// Whether the name ends in `.vue`, in any letter case.
bool is_component_path(std::string_view path);
// Whether the name ends in `.vue` or `.html`, in any letter case.
bool is_template_path(std::string_view path);

// How a file holds its template.
struct Form {
  enum class Kind : std::uint8_t { component, html, pug };

  Kind kind = Kind::html;
  bool is_typescript = false;  // Of the component that names the file in `src`.
};

Form form_of(std::string_view path);
// That of the file which the component's `<template src>` names. The block's `lang` decides, or else the extension.
Form form_of_src(const Component& component);

// What one toolchain hands to its compiler.
struct Cut {
  TemplateText source;
  const Component* component = nullptr;  // Null if the file is one whole template.
  bool is_typescript = false;
  List<Diagnostic> errors;  // Faults in the block structure. These spans and the refusal's are the file's own.
  std::optional<Diagnostic> refusal;
  std::optional<std::string_view> skip_reason;

  bool has_template() const { return !refusal && !skip_reason; }
  // The path in `<template src>`, for which it is skipped; otherwise empty.
  std::string_view src() const { return component != nullptr && !refusal ? component->template_src() : ""; }
};

Cut cut_template(std::string_view file, Form form, Toolchain toolchain, Arena& arena);

// One file as both toolchains cut it, for what sets the versions side by side.
struct Cuts {
  std::string_view file;
  Cut v2;
  Cut v3;

  bool has_templates() const { return v2.has_template() && v3.has_template(); }
};

Cuts cut_both_ways(std::string_view file, Form form, Arena& arena);
// The HTML that cuts of Pug give, as a file of its own. `cuts.v2.source` leads from its offsets back to the Pug.
Cuts as_html_file(const Cuts& cuts, Arena& arena);

}  // namespace vtc::sfc
