#include "common/js/fold.h"

#include <limits>

#include "common/base/key_order.h"
#include "common/js/lexer/characters.h"
#include "common/js/number.h"
#include "common/js/parse.h"
#include "common/js/value_operators.h"
#include "common/js/walk.h"

namespace vtc::js {
namespace {

// The name in `{ a: 1 }` or `x.a`.
bool is_spelt_key(const Node* node, const Node* parent) {
  if (node->kind != Kind::identifier) return false;
  if (const auto* property = as<Property>(parent)) return !property->computed && property->key == node;
  const auto* const member = as<Member>(parent);
  return member != nullptr && !member->computed && member->property == node;
}

std::optional<Value> global_constant(std::string_view name) {
  if (name == "NaN") return make_number(std::numeric_limits<double>::quiet_NaN());
  if (name == "Infinity") return make_number(std::numeric_limits<double>::infinity());
  return name == "undefined" ? std::optional(Value{}) : std::nullopt;
}

// Only up to 2^53, where a number is still exact.
std::optional<Value> bigint_value(std::string_view literal, Arena& arena) {
  constexpr double exact_limit = 9007199254740992.0;
  const double number = number_literal_value(literal.substr(0, literal.size() - 1), arena);
  if (number >= exact_limit) return std::nullopt;
  return Value{.type = Value::Type::bigint, .text = to_string(make_number(number), arena)};
}

bool has_operands_to_fold(Kind kind) {
  switch (kind) {
    // clang-format off
    case Kind::template_literal: case Kind::array: case Kind::object: case Kind::unary: case Kind::binary:
    case Kind::member: case Kind::conditional: case Kind::sequence:
      return true;
    // clang-format on
    default: return false;
  }
}

// Evaluates the nodes last to first, so each finds its operands on a stack, the first on top.
class Folder {
 public:
  explicit Folder(Arena& arena) : arena_(arena) {}

  std::optional<Value> run(const Node& root) {
    List<Step> steps;
    for (Walk walk(&root, arena_); const Node* node = walk.next();) {
      // These hand their operands on to the literal around them.
      if (node->kind == Kind::property || node->kind == Kind::spread) continue;
      if (!has_operands_to_fold(node->kind)) walk.skip_children();
      steps.push_back(arena_, {node, walk.ancestors().size(), is_spelt_key(node, walk.parent())});
    }
    for (; !steps.empty(); steps.pop_back()) take(steps.back());
    return operands_.back().value;
  }

 private:
  struct Step {
    const Node* node;
    std::size_t depth;
    bool is_key;
  };

  struct Operand {
    std::optional<Value> value;
    std::size_t depth;
  };

  void take(const Step& step) {
    std::size_t first = operands_.size();
    bool has_all = true;
    for (; first > 0 && operands_[first - 1].depth > step.depth; --first)
      has_all &= operands_[first - 1].value.has_value();

    std::optional<Value> value;
    if (step.is_key) {
      value = make_string(as<Identifier>(step.node)->name);
    } else if (step.node->kind == Kind::conditional ||
               (step.node->kind == Kind::binary && is_logical(as<Binary>(step.node)->op))) {
      value = choose(*step.node, first);
    } else if (has_all) {
      value = evaluate(*step.node);
    }
    operands_.truncate(first);
    operands_.push_back(arena_, {value, step.depth});
  }

  // The branch that is not taken needs no value. The last operand is at `last`.
  std::optional<Value> choose(const Node& node, std::size_t last) const {
    const std::optional<Value>& test = operands_.back().value;
    if (!test) return std::nullopt;
    if (node.kind == Kind::conditional) return operands_[is_truthy(*test) ? last + 1 : last].value;
    const Token op = as<Binary>(&node)->op;
    const bool goes_on = op == Token::nullish ? test->is_nullish() : is_truthy(*test) == (op == Token::logical_and);
    return goes_on ? operands_[last].value : test;
  }

  Value pop() {
    const Value top = operands_.back().value.value_or(Value{});
    operands_.pop_back();
    return top;
  }

  std::optional<Value> evaluate(const Node& node) {
    switch (node.kind) {
      case Kind::null: return Value{.type = Value::Type::null};
      case Kind::boolean: return make_boolean(as<Literal>(&node)->value == "true");
      case Kind::number: return make_number(number_literal_value(as<Literal>(&node)->value, arena_));
      case Kind::bigint: return bigint_value(as<Literal>(&node)->value, arena_);
      case Kind::string: return make_string(as<Literal>(&node)->value);
      case Kind::identifier: return global_constant(as<Identifier>(&node)->name);
      case Kind::template_literal: return evaluate_template(*as<TemplateLiteral>(&node));
      case Kind::array: return evaluate_array(as<Collection>(&node)->items);
      case Kind::object: return evaluate_object(as<Collection>(&node)->items);
      case Kind::unary: return apply_unary(as<Unary>(&node)->op, pop(), arena_);
      case Kind::binary: return evaluate_binary(as<Binary>(&node)->op);
      case Kind::member: {
        const Value object = pop();
        return own_property(object, to_string(pop(), arena_), arena_);
      }
      case Kind::sequence:
        operands_.truncate(operands_.size() - (as<Collection>(&node)->items.size() - 1));
        return pop();
      default: return std::nullopt;
    }
  }

  std::optional<Value> evaluate_binary(Token op) {
    const Value left = pop();
    const Value right = pop();
    if (op != Token::plus || !is_concatenation(left, right)) return apply_binary(op, left, right, arena_);
    return make_string(concatenate(to_string(left, arena_), to_string(right, arena_)));
  }

  // Extends the last result in place when it can, so that a long chain of `+` stays linear.
  std::string_view concatenate(std::string_view left, std::string_view right) {
    if (!joined_ || joined_->view().data() != left.data() || joined_->size() != left.size())
      joined_.emplace(arena_) << left;
    if (!right.empty()) {
      const CodePoint first = code_point_at(right, 0);
      append_string_character(*joined_, first.value);
      *joined_ << right.substr(first.size);
    }
    return joined_->view();
  }

  std::optional<Value> evaluate_template(const TemplateLiteral& literal) {
    if (literal.tag != nullptr) return std::nullopt;
    std::string_view text = literal.texts.front();
    for (std::size_t index = 1; index < literal.texts.size(); ++index) {
      text = concatenate(concatenate(text, to_string(pop(), arena_)), literal.texts[index]);
    }
    return make_string(text);
  }

  std::optional<Value> evaluate_array(const Nodes& items) {
    Value array{.type = Value::Type::array};
    for (const Node* item : items) {
      const Value value = item != nullptr ? pop() : Value{};
      if (!is(item, Kind::spread)) {
        array.entries.push_back(arena_, {{}, value});
      } else if (value.type == Value::Type::array) {
        array.entries.append(arena_, value.entries);
      } else {
        return std::nullopt;
      }
    }
    return array;
  }

  std::optional<Value> evaluate_object(const Nodes& items) {
    NameMap<Value> properties;
    for (const Node* item : items) {
      const Value first = pop();
      if (item->kind != Kind::spread) {
        const std::string_view key = to_string(first, arena_);
        const Value value = pop();
        // A primitive cannot be a prototype, and is ignored.
        const bool is_ignored = key == "__proto__" && !as<Property>(item)->computed && value.is_primitive() &&
                                value.type != Value::Type::null;
        if (!is_ignored) properties.at(arena_, key) = value;
        continue;
      }
      if (first.type == Value::Type::string || first.type == Value::Type::array) return std::nullopt;
      for (const ValueEntry& entry : first.entries) properties.at(arena_, entry.key) = entry.value;
    }
    // Either would change how the object converts.
    if (properties.contains("__proto__") || properties.contains("toString")) return std::nullopt;
    Value object{.type = Value::Type::object};
    for (const auto& entry : in_key_order(arena_, properties))
      object.entries.push_back(arena_, {entry.name, entry.value});
    return object;
  }

  Arena& arena_;
  List<Operand> operands_;
  std::optional<Buffer> joined_;
};

}  // namespace

std::optional<Value> fold(const Node& expression, Arena& arena) { return Folder(arena).run(expression); }

std::optional<Value> fold(std::string_view code, Arena& arena) {
  const Node* const root = parse(code, Goal::parenthesized, {}, arena).root;
  return root != nullptr ? fold(*root, arena) : std::nullopt;
}

}  // namespace vtc::js
