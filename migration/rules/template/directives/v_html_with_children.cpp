#include <algorithm>
#include "analysis/source/template/compile_errors.h"
#include "compilers/v3/diagnostics.h"
#include "migration/audit/context.h"

namespace vtc::rules::v_html_with_children {

static bool creates_components(const Element& parent) {
  return std::any_of(parent.children.begin(), parent.children.end(), [](const Node* node) {
    const Element* const child = as_element(node);
    return child != nullptr && (child->is_component() || creates_components(*child));
  });
}

static void check(const CompileError& error, Context& context) {
  const bool has_children = error.is(v3::errors::html_with_children) || error.is(v3::errors::text_with_children);
  if (!has_children || error.attribute == nullptr) return;
  context.report(error.attribute->span, "`{}` replaces the children of this element", {error.attribute->name})
      .fix("Remove the children")
      .assuming(creates_components(*error.element)
                    ? "nothing needs the components among them, which Vue 2 creates and never shows"
                    : "")
      .remove(error.element->content());
}

extern constexpr Rule rule{
    .id = "v-html-with-children",
    .severity = Severity::error,
    .summary = "An element with v-html or v-text has children",
    .explanation = "The directive replaces the children, so Vue 2 never shows them.",
    .vue2 = "drops the children",
    .vue3 = does_not_compile,
    .advice = "Remove the children.",
    .example = {R"(<h1 v-text="word">Loading</h1>)", R"(<h1 v-text="word"></h1>)"},
    .on_compile_error = check,
};

}  // namespace vtc::rules::v_html_with_children
