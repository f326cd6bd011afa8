#include "migration/audit/companions/companions.h"

namespace vtc::audit {
namespace {

bool is_companion_global(const Value& value, const Companion& companion) {
  return js::name_of(value.node) == companion.global && value.module->scopes().is_global(value.node);
}

std::string_view last_name_of(const js::Node* node) {
  return js::name_of(node).empty() ? js::member_name(node) : js::name_of(node);
}

}  // namespace

std::optional<std::string_view> companion_api(const Value& expression, const Companion& companion,
                                              project::Evaluator& evaluator) {
  if (expression.node == nullptr) return std::nullopt;
  if (is_companion_global(expression, companion)) return "";
  if (is_companion_global(expression.at(js::owner_of(expression.node)), companion))
    return js::member_name(expression.node);
  const Value value = evaluator.locate(expression);
  return value.is_from(companion.package) ? std::optional(value.exported) : std::nullopt;
}

bool is_creation(const Value& call, const Companion& companion, project::Evaluator& evaluator) {
  const auto* const syntax = js::as<js::Call>(call.node);
  if (syntax == nullptr) return false;
  return companion_api(call.at(syntax->callee), companion, evaluator) ==
         (syntax->kind == js::Kind::new_expression ? companion.constructor : companion.factory);
}

Value creation_of(const Value& expression, const Companion& companion, project::Evaluator& evaluator) {
  constexpr int most_factories = 4;
  Value value = evaluator.locate(expression);
  for (int depth = 0; depth < most_factories && js::as<js::Call>(value.node) != nullptr; ++depth) {
    if (is_creation(value, companion, evaluator)) return value;
    value = evaluator.locate(evaluator.returned(value.at(js::as<js::Call>(value.node)->callee)));
  }
  return {};
}

Evidence stands_for(const js::Node* node, const Companion& companion, const Context& context) {
  if (node == nullptr) return Evidence::none;
  project::Evaluator& evaluator = context.evaluator();
  const Value traced = evaluator.trace(context.script().at(node));
  const std::string_view name = last_name_of(traced.node);
  // An instance's `$i18n` is not what `createI18n` gives, but a part of it.
  if (name.starts_with('$') && name.substr(1) == companion.usual_name)
    return companion.package != vue_i18n.package ? Evidence::binding : Evidence::none;
  if (creation_of(context.script().at(node), companion, evaluator).node != nullptr) return Evidence::binding;

  if (last_name_of(node) != companion.usual_name) return Evidence::none;
  if (!context.app().uses_package(companion.package)) return Evidence::none;
  const Value value = evaluator.locate(context.script().at(node));
  const bool is_out_of_sight = value.kind == Value::Kind::unknown || js::name_of(value.node) == "undefined" ||
                               js::is(value.node, js::Kind::null) || js::name_of(value.node) == companion.usual_name;
  return is_out_of_sight ? Evidence::name : Evidence::none;
}

Draft& report_use(Context& context, Evidence evidence, Span span, std::string_view message,
                  Context::Arguments arguments) {
  return context.report(span, message, arguments).certain_if(evidence == Evidence::binding);
}

FixDraft& fix_use(Draft& draft, std::string_view description, const js::Node& owner, const Companion& companion,
                  const Context& context) {
  FixDraft& fix = draft.fix(description).vue3_only();
  if (draft.finding.certainty == Certainty::certain) return fix;
  return fix.assuming(context.format("`{}` is what `{}` gives", {context.text(owner.span), companion.factory}));
}

std::string_view companion_export(std::string_view name, const js::Node* use, const Companion& companion,
                                  ScriptEditor& editor, const Context& context) {
  for (const js::Node* part = use; part != nullptr; part = js::owner_of(part)) {
    if (is_companion_global(context.script().at(part), companion))
      return context.format("{}.{}", {companion.global, name});
  }
  // Applications often have a `createRouter` or `createStore` of their own.
  const bool is_taken = name == companion.factory && context.document().scripts().uses_name(name);
  return editor.import_name(companion.package, name, use,
                            is_taken ? context.format("create{}", {companion.global}) : "");
}

}  // namespace vtc::audit
