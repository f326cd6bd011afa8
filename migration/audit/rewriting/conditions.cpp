#include "migration/audit/rewriting/conditions.h"

#include "migration/audit/rewriting/code.h"

namespace vtc::audit {
namespace {

std::string_view negated_condition(const Context& context, const Expression& condition) {
  const auto* const negation = js::as<js::Unary>(condition.value());
  if (negation != nullptr && negation->op == js::Token::bang) return as_operand(context, *negation->argument);
  return context.format("!{}", {as_operand(context, condition)});
}

}  // namespace

bool is_disjunction(const Expression& condition) {
  return js::is(condition.value(), js::Kind::binary) &&
         js::as<js::Binary>(condition.value())->op == js::Token::logical_or;
}

std::string_view as_conjunct(const Context& context, const Expression& condition) {
  const js::Node* const value = condition.value();
  const bool is_tighter =
      js::is(value, js::Kind::unary) || (js::is(value, js::Kind::binary) && !is_disjunction(condition) &&
                                         js::as<js::Binary>(value)->op != js::Token::nullish);
  return is_tighter ? context.text(condition.span) : as_operand(context, condition);
}

std::string_view as_disjunct(const Context& context, const Expression& condition) {
  return is_disjunction(condition) ? context.text(condition.span) : as_conjunct(context, condition);
}

std::string_view full_condition(const Context& context, const Element& element) {
  std::string_view condition;
  for (const Element* branch = &element; branch != nullptr; branch = branch->previous_branch) {
    if (branch->branch == nullptr || branch->branch->expression == nullptr) continue;
    const Expression& test = *branch->branch->expression;
    condition = both_conditions(
        context, branch == &element ? as_conjunct(context, test) : negated_condition(context, test), condition);
  }
  return condition;
}

std::string_view both_conditions(const Context& context, std::string_view left, std::string_view right) {
  if (left.empty() || right.empty()) return left.empty() ? right : left;
  return context.format("{} && {}", {left, right});
}

std::string_view v_if_text(const Context& context, std::string_view condition) {
  return condition.empty() ? condition : attribute_text(context, " v-if", condition);
}

bool is_short_chain(const Element& branch) {
  constexpr int longest = 16;
  int length = 1;
  for (const Element* each = branch.previous_branch; each != nullptr && length <= longest;
       each = each->previous_branch) {
    ++length;
  }
  for (const Element* each = branch.next_branch; each != nullptr && length <= longest; each = each->next_branch)
    ++length;
  return length <= longest;
}

}  // namespace vtc::audit
