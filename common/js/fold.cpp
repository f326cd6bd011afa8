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

// Evaluates the nodes last to first, so each finds its operands on a stack, the first on top.
class Folder {
 public:
  explicit Folder(Arena& arena) : arena_(arena) {}

  std::optional<Value> run(const Node& root) {
    struct Step {
      const Node* node;
      bool is_key;
    };
    List<Step> steps;
    for (Walk walk(&root, arena_); const Node* node = walk.next();) {
      // These hand their operands on to the literal around them.
      if (node->kind == Kind::property || node->kind == Kind::spread) continue;
      steps.push_back(arena_, {node, is_spelt_key(node, walk.parent())});
    }
    for (; !steps.empty(); steps.pop_back()) {
      const Step step = steps.back();
      const std::optional<Value> value =
          step.is_key ? make_string(as<Identifier>(step.node)->name) : evaluate(*step.node);
      if (!value) return std::nullopt;
      operands_.push_back(arena_, *value);
    }
    return pop();
  }

 private:
  Value pop() {
    const Value top = operands_.back();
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
      case Kind::conditional: {
        const Value parts[] = {pop(), pop(), pop()};
        return parts[is_truthy(parts[0]) ? 1 : 2];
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
        properties.at(arena_, to_string(first, arena_)) = pop();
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
  List<Value> operands_;
  std::optional<Buffer> joined_;
};

}  // namespace

std::optional<Value> fold(const Node& expression, Arena& arena) { return Folder(arena).run(expression); }

std::optional<Value> fold(std::string_view code, Arena& arena) {
  const Node* const root = parse(code, Goal::parenthesized, {}, arena).root;
  return root != nullptr ? fold(*root, arena) : std::nullopt;
}

}  // namespace vtc::js
