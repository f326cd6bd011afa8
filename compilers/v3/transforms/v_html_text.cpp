#include "compilers/v3/diagnostics.h"
#include "compilers/v3/queries.h"
#include "compilers/v3/transforms/props.h"

namespace vtc::v3 {
namespace {

Expression* replace_children(Context& context, Element& element, const Directive& directive,
                             const DiagnosticInfo& without_expression, const DiagnosticInfo& with_children) {
  if (directive.value == nullptr) context.diagnostics.error(without_expression, directive.span);
  if (!element.children.empty()) context.diagnostics.error(with_children, directive.span);
  element.children.clear();
  return directive.value != nullptr ? directive.value : context.string("");
}

}  // namespace

Property transform_html(Context& context, Element& element, const Directive& directive) {
  Node* const value =
      replace_children(context, element, directive, errors::html_without_expression, errors::html_with_children);
  return named("innerHTML", value, directive.span);
}

Property transform_text_directive(Context& context, Element& element, const Directive& directive) {
  Node* value =
      replace_children(context, element, directive, errors::text_without_expression, errors::text_with_children);
  if (is_dynamic_content(*value)) value = context.call(Helper::to_display_string, {value}, directive.span);
  return named("textContent", value);
}

}  // namespace vtc::v3
