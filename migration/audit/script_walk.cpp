#include "migration/audit/script_walk.h"

#include "common/js/query.h"
#include "migration/audit/script_subjects.h"

namespace vtc::audit {
namespace {

template <class Subject, class Nodes>
List<const Subject*> listed(Nodes nodes, Arena& arena) {
  List<const Subject*> subjects;
  for (const js::Node* node : nodes) subjects.push_back(arena, js::as<Subject>(node));
  return subjects;
}

void check_definitions(const RuleChecks& checks, Context& context) {
  const Script& script = context.script();
  for (const Definition& definition : script.definitions()) {
    checks.on_definition(definition, context);
    const auto check_property = [&](const js::Property* property, std::string_view name) {
      if (property != nullptr && script.scopes().holds(property))
        checks.on_option({name, property, &definition}, context);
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

void run_script_rules(const RuleChecks& checks, Context& context) {
  const source::Scripts& scripts = context.document().scripts();
  if (scripts.main() == nullptr && scripts.setup() == nullptr) return;

  checks.on_script(context.script(), context);
  check_definitions(checks, context);
  using enum js::Kind;
  const js::Scopes& scopes = scripts.scopes();
  const List<const js::Member*> accesses = listed<js::Member>(scopes.nodes_of<member>(), context.arena());
  for (const js::Member* each : accesses) checks.on_named_member(js::member_name(each), *each, context);
  checks.on_member.on_all(accesses, context);
  const List<const js::Call*> calls = listed<js::Call>(scopes.nodes_of<call, new_expression>(), context.arena());
  for (const js::Call* each : calls) checks.on_method_call(js::member_name(each->callee), *each, context);
  checks.on_call.on_all(calls, context);
  checks.on_assignment.on_all(listed<js::Binary>(scopes.nodes_of<assignment>(), context.arena()), context);
  checks.on_jsx.on_all(listed<js::JsxElement>(scopes.nodes_of<jsx_element>(), context.arena()), context);
  for (const js::Node* node :
       scopes.nodes_of<call, new_expression, import_call, import_declaration, export_declaration>()) {
    if (const std::optional<Import> import = as_import(*node, scopes)) checks.on_import(*import, context);
  }
}

void run_style_rules(const RuleChecks& checks, Context& context) {
  for (const Stylesheet& sheet : context.document().stylesheets()) {
    checks.on_stylesheet(sheet, context);
    if (checks.on_selector.empty()) continue;
    checks.on_selector.on_all(context.selectors(sheet), context);
  }
}

}  // namespace vtc::audit
