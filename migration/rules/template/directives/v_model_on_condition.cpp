#include "analysis/project/component.h"
#include "analysis/source/template/compile_errors.h"
#include "common/js/query.h"
#include "compilers/v3/diagnostics.h"
#include "migration/audit/rewriting/code.h"

namespace vtc::rules::v_model_on_condition {

struct Target {
  std::string_view owner;  // Empty if the operand is not a named property.
  std::string_view name;
};

static Target target_of(const js::Node& operand, const Expression& expression, const Context& context) {
  if (const auto* const member = js::as<js::Member>(&operand); member != nullptr && !member->computed) {
    return {as_operand(context, *member->object), js::member_name(member)};
  }
  const std::string_view name = js::name_of(&operand);
  if (name.empty() || expression.references.empty() || !expression.references.back().is_on_instance()) return {};
  const project::Member* const declared = context.component().member(name);
  return {declared != nullptr && declared->kind == project::MemberKind::data ? "$data" : "this", name};
}

static void check(const CompileError& error, Context& context) {
  if (!error.is(v3::errors::model_not_assignable) || error.attribute == nullptr) return;
  const Attribute& model = *error.attribute;
  const auto* const choice = js::as<js::Conditional>(model.value_syntax());
  if (choice == nullptr) return;
  Draft& draft = context.report(model.span, "v-model cannot assign to a conditional expression");
  const Target target = target_of(*choice->alternate, *model.expression, context);
  if (target.owner.empty()) return;

  const std::string_view access = context.format(
      "({} ? { {}: {} } : {}).{}", {as_operand(context, *choice->test), target.name,
                                    as_argument(context, *choice->consequent), target.owner, target.name});
  FixDraft& fix = rewrite_value(context, draft.fix("Bind a member access"), model, "{}", access);
  // For `a ? b : c.d`, Vue 2 sets `d` on `a ? b : c`.
  if (choice->alternate->kind == js::Kind::member && js::as<js::Literal>(choice->consequent) == nullptr)
    fix.assuming("nothing has to be written while the condition holds");
  if (target.owner == "this") fix.vue3_only();
}

extern constexpr Rule rule{
    .id = "v-model-on-condition",
    .severity = Severity::error,
    .summary = "v-model is bound to a conditional expression",
    .explanation =
        "Vue 2 appends the assignment to the code, so `a ? b : c` shows either value and writes only to `c`, and only "
        "while `a` is false. The fix says that as a member access, which v-model accepts. To write to both, bind a "
        "computed value with a setter.",
    .vue2 = "shows the value, and writes to the last operand",
    .vue3 = does_not_compile,
    .advice = "Bind a computed value with a getter and a setter.",
    .example = {R"(<p><input v-model="off ? 'locked' : word">{{ word }}</p>)",
                R"(<p><input v-model="(off ? { word: 'locked' } : $data).word">{{ word }}</p>)"},
    .on_compile_error = check,
};

}  // namespace vtc::rules::v_model_on_condition
