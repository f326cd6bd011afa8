#include "common/js/query.h"
#include "migration/audit/facts/slot_reception.h"
#include "migration/audit/rewriting/code.h"

namespace vtc::rules::scoped_slots {

static bool is_only_tested(const Reference& reference) {
  const js::Node* const slot = reference.parent;
  const js::Node* const user = reference.grandparent;
  const Attribute* const attribute = reference.expression->attribute;
  const bool is_in_condition =
      attribute != nullptr && (attribute == attribute->element->branch || attribute->directive == Directive::show);
  if (user == nullptr) return is_in_condition;
  if (const auto* choice = js::as<js::Conditional>(user)) return choice->test == slot;
  if (const auto* unary = js::as<js::Unary>(user)) return unary->op == js::Token::bang;
  const auto* const binary = js::as<js::Binary>(user);
  if (binary == nullptr || (binary->op != js::Token::logical_and && binary->op != js::Token::logical_or)) return false;
  return is_in_condition || (binary->op == js::Token::logical_and && binary->left == slot);
}

// The `$slots.a || $scopedSlots.a` around the reference, in either order; null if there is none.
static const js::Node* test_of_both(const Reference& reference, const Context& context) {
  const auto* const either = js::as<js::Binary>(reference.grandparent);
  if (either == nullptr || either->op != js::Token::logical_or) return nullptr;
  const js::Node* const other = either->left == reference.parent ? either->right : either->left;
  const std::string_view access = context.text({reference.span.end, reference.parent->span.end});
  const bool is_plain =
      !other->parenthesized && !reference.parent->parenthesized && reference.node->span == reference.span;
  return is_plain && context.text(other->span) == context.format("$slots{}", {access}) ? either : nullptr;
}

// `$slots.a` would read as a test of Vue 2's `$slots`, which lacks what some caller gives. `in` says what is meant.
static std::string_view test_with_in(const Reference& reference, const Context& context) {
  const std::string_view name = js::member_name(reference.parent);
  const project::FunctionSlot given = given_as_function(name, context);
  if (!is_only_tested(reference) || name.find_first_of("'\"\\") != std::string_view::npos ||
      !(given.is_scoped || given.may_be_empty))
    return {};
  const Attribute* const attribute = reference.expression->attribute;
  const std::string_view text =
      attribute != nullptr ? string_in(context, *attribute, name) : context.format("'{}'", {name});
  // Neither has room for spaces.
  if (attribute != nullptr && (attribute->quote == '\0' || reference.expression->role == ExpressionRole::argument))
    return {};
  return context.format(js::is(reference.grandparent, js::Kind::unary) ? "({} in $slots)" : "{} in $slots", {text});
}

static void check(const Reference& reference, Context& context) {
  if (reference.name != "$scopedSlots" || reference.binder != nullptr) return;
  FixDraft& fix = context.report(reference.span, "`$scopedSlots` is undefined").fix("Use `$slots`").vue3_only();
  const std::string_view name = js::member_name(reference.parent);
  if (!reference.is_on_instance() || js::owner_of(reference.parent) != reference.node || name == "hasOwnProperty") {
    fix.replace(reference.span, "$slots");
    return;
  }
  const js::Node* const both = test_of_both(reference, context);
  const std::string_view test = name.empty() ? "" : test_with_in(reference, context);
  const auto* const call = js::as<js::Call>(reference.grandparent);
  if (call != nullptr && call->callee == reference.parent)
    fix.assuming("the code needs nothing of the nodes that Vue 3 changed");
  if (!test.empty()) {
    fix.replace(both != nullptr ? both->span : reference.parent->span, test);
  } else if (both != nullptr) {
    fix.replace(both->span,
                context.format("$slots{}", {context.text({reference.span.end, reference.parent->span.end})}));
  } else {
    fix.replace(reference.span, "$slots");
  }
}

extern constexpr Rule rule{
    .id = "scoped-slots",
    .severity = Severity::error,
    .summary = "`$scopedSlots` is gone",
    .explanation =
        "On Vue 3 every slot is a function in `$slots`. Where a caller passes a scoped slot, the fix writes a test as "
        "`'name' in $slots`, which cannot be taken for a test of Vue 2's `$slots`.",
    .vue2 = "holds the slots as functions",
    .vue3 = "is undefined",
    .advice = "Read the slot from `$slots`.",
    .example = {R"(<p v-if="!$scopedSlots.row">No rows</p>)", R"(<p v-if="!$slots.row">No rows</p>)"},
    .on_reference = check,
};

}  // namespace vtc::rules::scoped_slots
