#include "migration/audit/script_walk.h"

#include "common/js/query.h"
#include "migration/audit/checks.h"
#include "migration/audit/script_subjects.h"

namespace vtc::audit {
namespace {

void check_definitions(std::span<const Rule* const> rules, Context& context) {
  const Checks check_definition(rules, &Rule::on_definition, context);
  const Checks check_option(rules, &Rule::on_option, context);
  const Script& script = context.script();
  for (const Definition& definition : script.definitions()) {
    check_definition(definition);
    const auto check_property = [&](const js::Property* property, std::string_view name) {
      if (property != nullptr && script.scopes().holds(property)) check_option({name, property, &definition});
    };
    for (const project::Entry& entry : script.evaluator().entries(definition.options).items)
      check_property(entry.property, entry.name);
    if (!definition.is_class()) continue;
    for (const js::Node* node : js::as<js::Class>(definition.node)->members) {
      if (const auto* member = js::as<js::Property>(node); member != nullptr && is_option_of_class(*member))
        check_property(member, js::key_of(*member));
    }
  }
}

}  // namespace

std::optional<Import> as_import(const js::Node& node, const js::Scopes& scopes) {
  if (const auto* declaration = js::as<js::ModuleDeclaration>(&node)) {
    if (declaration->source == nullptr) return std::nullopt;
    return Import{&node, declaration->source, declaration->source->value};
  }
  const auto* const call = js::as<js::Call>(&node);
  const auto request = project::requested_module(call);
  if (!request || (call->callee != nullptr && !scopes.is_global(call->callee))) return std::nullopt;
  const js::Nodes several = js::items_of(call->arguments.front());
  return Import{&node, several.empty() ? call->arguments.front() : several.front(), *request};
}

void run_script_rules(std::span<const Rule* const> rules, Context& context) {
  const source::Scripts& scripts = context.document().scripts();
  if (scripts.main() == nullptr && scripts.setup() == nullptr) return;
  const Checks check_script(rules, &Rule::on_script, context);
  const Checks check_call(rules, &Rule::on_call, context);
  const Checks check_member(rules, &Rule::on_member, context);
  const Checks check_assignment(rules, &Rule::on_assignment, context);
  const Checks check_jsx(rules, &Rule::on_jsx, context);
  const Checks check_import(rules, &Rule::on_import, context);

  check_script(context.script());
  check_definitions(rules, context);
  for (const js::Node* node : scripts.scopes().nodes()) {
    switch (node->kind) {
      case js::Kind::member: check_member(*js::as<js::Member>(node)); break;
      case js::Kind::assignment: check_assignment(*js::as<js::Binary>(node)); break;
      case js::Kind::jsx_element: check_jsx(*js::as<js::JsxElement>(node)); break;
      case js::Kind::call:
      case js::Kind::new_expression: check_call(*js::as<js::Call>(node)); [[fallthrough]];
      case js::Kind::import_call:
      case js::Kind::import_declaration:
      case js::Kind::export_declaration:
        if (const std::optional<Import> import = as_import(*node, scripts.scopes())) check_import(*import);
        break;
      default: break;
    }
  }
}

void run_style_rules(std::span<const Rule* const> rules, Context& context) {
  const Checks check_stylesheet(rules, &Rule::on_stylesheet, context);
  const Checks check_selector(rules, &Rule::on_selector, context);
  for (const Stylesheet& sheet : context.document().stylesheets()) {
    check_stylesheet(sheet);
    if (check_selector.empty()) continue;
    for (const Selector* selector : read_selectors(sheet, context.arena())) check_selector(*selector);
  }
}

}  // namespace vtc::audit
