#include "migration/audit/facts/string_choices.h"

#include <algorithm>

#include "common/js/query.h"

namespace vtc::audit {
namespace {

constexpr std::size_t most_string_choices = 32;

// Which of the loop's aliases the node is: the item, the key or the index. None if it is anything else.
std::optional<std::size_t> alias_position(const js::Node* node, const Expression& expression, const Attribute* loop) {
  if (loop == nullptr || loop->directive != Directive::v_for || loop->parameters == nullptr) return std::nullopt;
  const auto* const aliases = js::as<js::Function>(loop->parameters->syntax);
  const bool is_bound = std::any_of(expression.references.begin(), expression.references.end(),
                                    [&](const Reference& each) { return each.node == node && each.binder == loop; });
  for (std::size_t index = 0; is_bound && aliases != nullptr && index < aliases->parameters.size(); ++index) {
    if (js::name_of(aliases->parameters[index]) == js::name_of(node)) return index;
  }
  return std::nullopt;
}

// The array literal whose items the node stands for; null if there is none.
const js::Node* looped_literal(const js::Node* node, const Expression& expression) {
  for (const Reference& reference : expression.references) {
    if (reference.node != node || alias_position(node, expression, reference.binder) != 0U) continue;
    if (js::is(reference.binder->value_syntax(), js::Kind::array)) return reference.binder->value_syntax();
  }
  return nullptr;
}

std::optional<std::string_view> leading_text(const js::Node* node) {
  if (const auto* literal = js::as<js::TemplateLiteral>(node); literal != nullptr && literal->tag == nullptr)
    return literal->texts.front();
  bool ends_in_text = false;
  for (const js::Binary* sum; (sum = js::as<js::Binary>(node)) != nullptr && sum->op == js::Token::plus;) {
    ends_in_text |= js::string_of(sum->right).has_value();
    node = sum->left;
  }
  return js::string_of(node) ? js::string_of(node) : ends_in_text ? std::optional<std::string_view>("") : std::nullopt;
}

// The `x` of `'a' + x`, `x + 'a'` or `` `a${x}` ``; otherwise the node.
const js::Node* only_variable_part(const js::Node* node) {
  if (const auto* literal = js::as<js::TemplateLiteral>(node); literal != nullptr && literal->tag == nullptr)
    return literal->expressions.size() == 1 ? literal->expressions.front() : node;
  const auto* const sum = js::as<js::Binary>(node);
  if (sum == nullptr || sum->op != js::Token::plus) return node;
  return js::string_of(sum->left) ? sum->right : js::string_of(sum->right) ? sum->left : node;
}

bool holds_distinct_strings(const js::Node* array, Arena& arena) {
  NameMap<bool> seen;
  const js::Nodes items = js::items_of(array);
  return array != nullptr && std::all_of(items.begin(), items.end(), [&](const js::Node* item) {
           const std::optional<std::string_view> text = js::string_of(item);
           return text && !std::exchange(seen.at(arena, *text), true);
         });
}

bool has_start_of(const StringChoices& one, const StringChoices& other) {
  for (const std::string_view prefix : one.prefixes) {
    const auto starts = [prefix](std::string_view text) { return text.starts_with(prefix); };
    if (std::any_of(other.strings.begin(), other.strings.end(), starts)) return true;
    if (std::any_of(other.prefixes.begin(), other.prefixes.end(), starts)) return true;
  }
  return false;
}

}  // namespace

bool StringChoices::meets(const StringChoices& other) const {
  return has_unknown || other.has_unknown || has_start_of(*this, other) || has_start_of(other, *this) ||
         std::find_first_of(strings.begin(), strings.end(), other.strings.begin(), other.strings.end()) !=
             strings.end();
}

StringChoices string_choices(const Expression* expression, const Context& context) {
  Arena& arena = context.arena();
  StringChoices choices;
  List<const js::Node*> pending(arena, {expression != nullptr ? expression->value() : nullptr});
  for (std::size_t step = 0; !pending.empty(); ++step) {
    const js::Node* const node = js::without_casts(pending.back());
    pending.pop_back();
    if (node == nullptr || step == most_string_choices) return {.has_unknown = true};
    if (const auto* choice = js::as<js::Conditional>(node)) {
      pending.append(arena, {arena, {choice->alternate, choice->consequent}});
    } else if (const auto text = js::string_of(node)) {
      choices.strings.push_back(arena, *text);
    } else if (node->kind == js::Kind::null || js::name_of(node) == "undefined") {
      choices.nullish.push_back(arena, node->span);
    } else if (const auto prefix = leading_text(node)) {
      choices.prefixes.push_back(arena, *prefix);
    } else if (const js::Node* array = looped_literal(node, *expression); holds_distinct_strings(array, arena)) {
      for (const js::Node* item : js::items_of(array)) pending.push_back(arena, item);
    } else if (expression->element != nullptr && alias_position(node, *expression, expression->element->loop) > 0U) {
      choices.prefixes.push_back(arena, "");
    } else {
      choices.has_unknown = true;
    }
  }
  return choices;
}

bool differs_in_each_turn(const Expression& expression, const Attribute& loop, const Context& context) {
  const js::Node* const part = only_variable_part(expression.value());
  const std::optional<std::size_t> position = alias_position(part, expression, &loop);
  if (position != 0U) return position.has_value();
  return js::is(loop.value_syntax(), js::Kind::number) ||
         holds_distinct_strings(looped_literal(part, expression), context.arena());
}

}  // namespace vtc::audit
