#include "migration/audit/rewriting/without_false.h"

#include "common/js/query.h"
#include "migration/audit/facts/effects.h"
#include "migration/audit/facts/values.h"
#include "migration/audit/rewriting/code.h"

namespace vtc::audit {
namespace {

class FalseRemover {
 public:
  FalseRemover(const Context& context, const Expression& expression) : context_(context), expression_(expression) {}

  std::string_view rewrite(const js::Node& node, int depth = 0) const {
    constexpr int deepest = 8;
    if (js::is_boolean(&node, false)) return "null";
    if (is_never_false(node)) return as_argument(context_, node);
    if (const auto* const choice = js::as<js::Conditional>(&node); choice != nullptr && depth < deepest) {
      return context_.format("{} ? {} : {}", {as_test(*choice->test), rewrite(*choice->consequent, depth + 1),
                                              rewrite(*choice->alternate, depth + 1)});
    }
    const auto* const binary = js::as<js::Binary>(&node);
    if (binary != nullptr && binary->op == js::Token::logical_and && is_never_false(*binary->right)) {
      const std::string_view left = as_test(*binary->left);
      if (is_surely_boolean(*binary->left))
        return context_.format("{} ? {} : null", {left, as_argument(context_, *binary->right)});
      if (js::is_path(binary->left) && is_repeatable(binary->left, context_.arena()))
        return context_.format("{} === false ? null : {}", {left, context_.text(node.span)});
    }
    if (is_surely_boolean(node)) return context_.format("{} || null", {as_or_operand(node)});
    const std::string_view operand = as_operand(context_, node);
    if (is_repeatable(&node, context_.arena()))
      return context_.format("{} === false ? null : {}", {operand, as_argument(context_, node)});
    return context_.format("[{}].find((value) => value !== false)", {as_argument(context_, node)});
  }

 private:
  Values values(const js::Node& node) const { return values_of(node, expression_, context_); }
  bool is_never_false(const js::Node& node) const {
    const Values found = values(node);
    return !found.can_be_false && !found.is_unknown && !found.has_unknown_guard;
  }
  bool is_surely_boolean(const js::Node& node) const {
    const Values found = values(node);
    return found.is_boolean_or_nullish() && !found.rests_on_first_value;
  }

  std::string_view as_test(const js::Node& node) const {
    const bool binds_enough = node.kind == js::Kind::binary || node.kind == js::Kind::unary;
    return binds_enough ? context_.text(node.span) : as_operand(context_, node);
  }
  std::string_view as_or_operand(const js::Node& node) const {
    const auto* const binary = js::as<js::Binary>(&node);
    return binary != nullptr && js::is_logical(binary->op) ? as_operand(context_, node) : as_test(node);
  }

  const Context& context_;
  const Expression& expression_;
};

}  // namespace

FixDraft& bind_null_for_false(const Context& context, FixDraft& fix, const Attribute& binding) {
  const Element& element = *binding.element;
  const bool hides_nothing = element.is_native() && element.find_spread(Directive::bind) == nullptr &&
                             element.static_value(binding.target()).empty();
  if (js::is_boolean(binding.value_syntax(), false) && hides_nothing) return fix.remove(binding);
  return rewrite_value(context, fix, binding, "{}",
                       FalseRemover(context, *binding.expression).rewrite(*binding.value_syntax()));
}

std::string_view is_set_on_vue2(const Context& context, const Expression& expression) {
  const std::string_view operand = as_operand(context, expression);
  if (js::is_path(expression.value()) && is_repeatable(expression.value(), context.arena()))
    return context.format("{} != null && {} !== false", {operand, operand});
  return context.format("![false, null, undefined].includes({})", {as_argument(context, *expression.value())});
}

}  // namespace vtc::audit
