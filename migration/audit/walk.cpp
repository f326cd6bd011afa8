#include "migration/audit/walk.h"

#include <algorithm>

#include "migration/audit/checks.h"

namespace vtc::audit {
namespace {

void check_errors(std::span<const Rule* const> rules, const List<CompileError>& errors, std::size_t first_draft,
                  Context& context) {
  const Checks check(rules, &Rule::on_compile_error, context);
  const Checks check_unexplained(rules, &Rule::on_unexplained_error, context);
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
    check(error);
    if (context.drafts().size() == known) check_unexplained(error);
  }
}

}  // namespace

void run_template_rules(std::span<const Rule* const> rules, const List<CompileError>& vue3_errors, Context& context) {
  const Template& model = context.model();
  const Checks check_template(rules, &Rule::on_template, context);
  const Checks check_element(rules, &Rule::on_element, context);
  const Checks check_attribute(rules, &Rule::on_attribute, context);
  const Checks check_text(rules, &Rule::on_text, context);
  const Checks check_expression(rules, &Rule::on_expression, context);
  const Checks check_reference(rules, &Rule::on_reference, context);
  const Checks check_fault(rules, &Rule::on_markup_fault, context);

  const std::size_t first_draft = context.drafts().size();
  check_template(model);
  List<const Attribute*> attributes;
  for (const Element* element : model.elements) {
    for (const Attribute& attribute : element->attributes) attributes.push_back(context.arena(), &attribute);
  }
  List<const Reference*> references;
  for (const Expression* expression : model.expressions) {
    for (const Reference& reference : expression->references) references.push_back(context.arena(), &reference);
  }
  check_element.on_all(model.elements);
  check_attribute.on_all(attributes);
  check_text.on_all(model.texts);
  check_expression.on_all(model.expressions);
  check_reference.on_all(references);
  for (const MarkupFault& fault : model.faults) check_fault(fault);
  check_errors(rules, vue3_errors, first_draft, context);
}

}  // namespace vtc::audit
