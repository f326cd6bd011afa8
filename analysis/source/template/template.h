#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "analysis/source/template/nodes.h"
#include "common/base/diagnostic.h"
#include "common/html/tokenizer.h"
#include "common/sfc/component.h"

namespace vtc::source {

// Markup that Vue 2 repairs or passes over.
struct MarkupFault {
  enum class Kind : std::uint8_t {
    stray_end_tag,
    end_tag_makes_element,  // `</p>` or `</br>` with nothing to close.
    missing_end_tag,
    block_closes_paragraph,
    broken_tag,
    declaration,
  };

  Kind kind;
  Span span;                         // The tag at fault: for a missing end tag, the start tag.
  const Element* element = nullptr;  // The one that was closed without an end tag.
  Span paragraph_end;                // The `</p>` that was meant to close it, if there is one.
};

struct Template {
  std::string_view source;  // The whole file, and after it the HTML of any template that has a TemplateOrigin.
  Span span;
  const sfc::Component* component = nullptr;  // Null unless it is the template block of a .vue file.
  html::Delimiters delimiters;
  bool is_compiled_at_run_time = false;  // So the build's options do not apply.
  // What Vue 2 takes off each line before it compiles. With it, CRLF becomes LF.
  std::optional<std::size_t> vue2_indent;
  List<const Node*> children;

  // Everything in the template, in source order.
  List<const Element*> elements;
  List<const Text*> texts;
  List<const Node*> comments;
  List<const Expression*> expressions;
  List<MarkupFault> faults;

  // The only element at the top, or the first branch of the only v-if chain; otherwise null.
  const Element* root() const;
};

// `component` must have a template block; without one, all of `source` is the template.
// Past a limit the file is refused through `diagnostics`, and the result must not be used.
const Template* build_template(std::string_view source, const sfc::Component* component, html::Delimiters delimiters,
                               Arena& arena, Diagnostics& diagnostics);
// The same for the `span` of a template that has no nodes yet.
const Template* build_template(const Template& frame, Arena& arena, Diagnostics& diagnostics);

}  // namespace vtc::source
