#include "migration/audit/script_walk.h"

#include "common/js/query.h"
#include "migration/audit/checks.h"
#include "migration/audit/script_subjects.h"

namespace vtc::audit {
namespace {

template <class Subject, class Nodes>
List<const Subject*> listed(Nodes nodes, Arena& arena) {
  List<const Subject*> subjects;
  for (const js::Node* node : nodes) subjects.push_back(arena, js::as<Subject>(node));
  return subjects;
}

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
  using enum js::Kind;
  const js::Scopes& scopes = scripts.scopes();
  check_member.on_all(listed<js::Member>(scopes.nodes_of<member>(), context.arena()));
  check_call.on_all(listed<js::Call>(scopes.nodes_of<call, new_expression>(), context.arena()));
  check_assignment.on_all(listed<js::Binary>(scopes.nodes_of<assignment>(), context.arena()));
  check_jsx.on_all(listed<js::JsxElement>(scopes.nodes_of<jsx_element>(), context.arena()));
  for (const js::Node* node :
       scopes.nodes_of<call, new_expression, import_call, import_declaration, export_declaration>()) {
    if (const std::optional<Import> import = as_import(*node, scopes)) check_import(*import);
  }
}

void run_style_rules(std::span<const Rule* const> rules, Context& context) {
  const Checks check_stylesheet(rules, &Rule::on_stylesheet, context);
  const Checks check_selector(rules, &Rule::on_selector, context);
  for (const Stylesheet& sheet : context.document().stylesheets()) {
    check_stylesheet(sheet);
    if (check_selector.empty()) continue;
    check_selector.on_all(context.selectors(sheet));
  }
}

}  // namespace vtc::audit
