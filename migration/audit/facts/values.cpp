#include "migration/audit/facts/values.h"

#include <algorithm>

#include "analysis/project/component.h"
#include "common/js/query.h"

namespace vtc::audit {
namespace {

// Which of a node's values reach the result: `a && b` lets through only the falsy values of `a`.
struct Outcome {
  const js::Node* node;
  bool truthy = true;
  bool falsy = true;
  bool nullish = true;
};

bool is_comparison(js::Token op) {
  return (op >= js::Token::equal && op <= js::Token::greater_equal) || op == js::Token::kw_in ||
         op == js::Token::kw_instanceof;
}

bool returns_boolean(const js::Call& call) {
  const std::string_view method = js::member_name(call.callee);
  return js::name_of(call.callee) == "Boolean" || method == "includes" || method == "some" || method == "every" ||
         method == "startsWith" || method == "endsWith";
}

bool returns_string(const js::Call& call) {
  const std::string_view method = js::member_name(call.callee);
  return js::name_of(call.callee) == "String" || method == "toString" || method == "stringify" || method == "join";
}

class ValueFinder {
 public:
  ValueFinder(const Expression& expression, const Context& context)
      : references_(expression.references), context_(context) {}

  Values find(const js::Node* root) {
    for (push({root}); !pending_.empty();) {
      current_ = pending_.back();
      pending_.pop_back();
      visit(*js::without_casts(current_.node));
    }
    return values_;
  }

 private:
  void push(Outcome outcome) { pending_.push_back(context_.arena(), outcome); }
  void pass_on(const js::Node* node) { push({node, current_.truthy, current_.falsy, current_.nullish}); }
  void add_boolean(bool can_be_false = true) { values_.can_be_false |= can_be_false && current_.falsy; }
  void add_number(bool can_be_zero = true) {
    values_.can_be_zero |= can_be_zero && current_.falsy;
    add_other();
  }
  void add_nullish() { values_.can_be_nullish |= current_.nullish; }
  void add_other() { values_.can_be_other |= current_.truthy; }
  void add_collection() { values_.can_be_collection |= current_.truthy; }
  void add_unknown() {
    values_.has_unknown_guard |= !current_.truthy && current_.falsy;
    values_.is_unknown |= current_.truthy && current_.falsy;
    if (!current_.falsy) add_other();
  }

  void visit(const js::Node& node) {
    switch (node.kind) {
      case js::Kind::boolean: return add_boolean(js::as<js::Literal>(&node)->value == "false");
      case js::Kind::null: return add_nullish();
      case js::Kind::number: return add_number(js::as<js::Literal>(&node)->value == "0");
      case js::Kind::string:
      case js::Kind::template_literal:
      case js::Kind::array:
      case js::Kind::object: return add_other();
      case js::Kind::identifier: return visit_name(node);
      case js::Kind::member: return js::member_name(&node) == "length" ? add_number() : add_unknown();
      case js::Kind::unary: return visit_unary(*js::as<js::Unary>(&node));
      case js::Kind::binary: return visit_binary(*js::as<js::Binary>(&node));
      case js::Kind::call:
      case js::Kind::new_expression: return visit_call(*js::as<js::Call>(&node));
      case js::Kind::conditional: return visit_conditional(*js::as<js::Conditional>(&node));
      default: return add_unknown();
    }
  }

  bool is_declared_by_template(const js::Node& name) const {
    const Reference* const found =
        std::partition_point(references_.begin(), references_.end(),
                             [&](const Reference& each) { return each.span.begin < name.span.begin; });
    return found != references_.end() && found->binder != nullptr;
  }

  void visit_name(const js::Node& node) {
    const std::string_view name = js::name_of(&node);
    if (name == "undefined") return add_nullish();
    const project::Member* const member = is_declared_by_template(node) ? nullptr : context_.component().member(name);
    if (member == nullptr) return add_unknown();
    values_.rests_on_script = values_.rests_on_script || current_.falsy;
    values_.rests_on_first_value |= current_.falsy && member->kind == project::MemberKind::data;
    values_.is_seen_to_change |= current_.falsy && member->may_change_type;
    if (member->may_be_absent) add_nullish();
    switch (member->holds) {
      case project::Holds::boolean: return add_boolean();
      case project::Holds::number: return add_number();
      case project::Holds::collection: return add_collection();
      case project::Holds::string:
      case project::Holds::other: return add_other();
      case project::Holds::nullish: add_nullish(); break;
      case project::Holds::unknown: break;
    }
    add_unknown();
  }

  void visit_unary(const js::Unary& unary) {
    if (unary.op == js::Token::bang) return add_boolean();
    if (unary.op == js::Token::kw_void) return add_nullish();
    return unary.op == js::Token::kw_typeof ? add_other() : add_number(!js::is(unary.argument, js::Kind::number));
  }

  // In `user && user.name`, the left side is an object or is missing.
  bool guards_member(const js::Binary& binary) const {
    const auto* const member = js::as<js::Member>(binary.right);
    return member != nullptr && context_.text(member->object->span) == context_.text(binary.left->span);
  }

  void visit_binary(const js::Binary& binary) {
    if (is_comparison(binary.op)) return add_boolean();
    if (!js::is_logical(binary.op)) return binary.op == js::Token::plus ? add_other() : add_number();
    pass_on(binary.right);
    const bool is_and = binary.op == js::Token::logical_and;
    if (is_and && guards_member(binary)) return add_nullish();
    push({binary.left, current_.truthy && !is_and, current_.falsy && binary.op != js::Token::logical_or,
          current_.nullish && is_and});
  }

  // `[x].find((value) => value !== false)`.
  bool leaves_out_false(const js::Call& call) const {
    return js::member_name(call.callee) == "find" && context_.text(call.span).ends_with(" !== false)");
  }

  void visit_call(const js::Call& call) {
    const std::string_view callee = js::name_of(call.callee);
    if (call.kind == js::Kind::new_expression && (callee == "Map" || callee == "Set")) {
      add_collection();
    } else if (returns_boolean(call)) {
      add_boolean();
    } else {
      returns_string(call) || leaves_out_false(call) ? add_other() : add_unknown();
    }
  }

  void visit_conditional(const js::Conditional& conditional) {
    pass_on(conditional.consequent);
    const auto* const test = js::as<js::Binary>(conditional.test);
    const auto* const guarded = js::as<js::Binary>(conditional.alternate);
    const bool is_guarded = guarded != nullptr && guarded->op == js::Token::logical_and && test != nullptr &&
                            context_.text(test->left->span) == context_.text(guarded->left->span);
    const js::Node* const rest = is_guarded ? guarded->left : conditional.alternate;
    const bool singles_out_false = test != nullptr && test->op == js::Token::strict_equal &&
                                   context_.text(test->right->span) == "false" &&
                                   context_.text(test->left->span) == context_.text(rest->span);
    if (!singles_out_false) return pass_on(conditional.alternate);
    add_other();
    if (is_guarded) pass_on(guarded->right);
  }

  const List<Reference>& references_;
  const Context& context_;

  List<Outcome> pending_;
  Outcome current_{};
  Values values_;
};

}  // namespace

Values values_of(const js::Node& part, const Expression& expression, const Context& context) {
  return ValueFinder(expression, context).find(&part);
}

Values values_of(const Expression& expression, const Context& context) {
  return expression.value() != nullptr ? values_of(*expression.value(), expression, context)
                                       : Values{.is_unknown = true};
}

}  // namespace vtc::audit
