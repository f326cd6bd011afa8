#include "migration/audit/walk.h"

#include <algorithm>

namespace vtc::audit {
namespace {

void check_errors(const RuleChecks& checks, const List<CompileError>& errors, std::size_t first_draft,
                  Context& context) {
  List<Span> explained;
  for (const Draft* draft : std::span(context.drafts().begin() + first_draft, context.drafts().end())) {
    if (!draft->explained.empty()) explained.push_back(context.arena(), draft->explained);
  }
  std::sort(explained.begin(), explained.end(), [](Span left, Span right) { return left.begin < right.begin; });

  const Span* next = explained.begin();
  std::uint32_t reach = 0;
  for (const CompileError& error : errors) {
    for (; next != explained.end() && next->begin <= error.span.begin; ++next) reach = std::max(reach, next->end + 1);
    // A key that several earlier branches share is reported once for each.
    const bool is_repeat =
        &error != errors.begin() && (&error)[-1].span == error.span && (&error)[-1].info == error.info;
    if (error.span.begin < reach || is_repeat) continue;
    const std::size_t known = context.drafts().size();
    checks.on_compile_error(error, context);
    if (context.drafts().size() == known) checks.on_unexplained_error(error, context);
  }
}

}  // namespace

void run_template_rules(const RuleChecks& checks, const List<CompileError>& vue3_errors, Context& context) {
  const Template& model = context.model();
  const std::size_t first_draft = context.drafts().size();
  checks.on_template(model, context);
  List<const Attribute*> attributes;
  for (const Element* element : model.elements) {
    for (const Attribute& attribute : element->attributes) attributes.push_back(context.arena(), &attribute);
  }
  List<const Reference*> references;
  for (const Expression* expression : model.expressions) {
    for (const Reference& reference : expression->references) references.push_back(context.arena(), &reference);
  }
  checks.on_element.on_all(model.elements, context);
  checks.on_attribute.on_all(attributes, context);
  checks.on_text.on_all(model.texts, context);
  checks.on_expression.on_all(model.expressions, context);
  checks.on_reference.on_all(references, context);
  for (const MarkupFault& fault : model.faults) checks.on_markup_fault(fault, context);
  check_errors(checks, vue3_errors, first_draft, context);
}

}  // namespace vtc::audit
