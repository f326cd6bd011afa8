#include "migration/audit/facts/instances.h"

#include <algorithm>

#include "analysis/project/script/creation.h"
#include "analysis/project/script/vue_values.h"
#include "common/base/name_table.h"
#include "migration/audit/facts/expression_uses.h"

namespace vtc::audit {
namespace {

bool calls_vue_api(const Value& call, std::string_view name, const Context& context) {
  const auto* const syntax = js::as<js::Call>(call.node);
  return syntax != nullptr && project::vue_api(context.evaluator().evaluate(call.at(syntax->callee))) == name;
}

// The `createApp(...)` at the start of `createApp(...).use(...).mount(...)`; unknown for anything else.
Value mounted_application(const Value& mount, const Context& context) {
  constexpr int longest_chain = 64;
  const auto* call = js::as<js::Call>(mount.node);
  if (call == nullptr || js::member_name(call->callee) != "mount") return {};
  Value link = mount;
  for (int count = 0; call != nullptr && count < longest_chain; ++count) {
    if (calls_vue_api(link, "createApp", context)) return link;
    link = context.evaluator().trace(link.at(js::owner_of(call->callee)));
    call = js::as<js::Call>(link.node);
  }
  return {};
}

// The first call of `$mount` or `mount` on what the node makes, at once or through its variable.
const js::Call* mount_of(const js::Node* creation, const js::Scopes& scopes) {
  const auto mount_on = [&scopes](const js::Node* node) -> const js::Call* {
    for (const js::Call* call = call_of(access_on(node, scopes), scopes); call != nullptr;
         call = call_of(access_on(call, scopes), scopes)) {
      if (js::member_name(call->callee) == "$mount" || js::member_name(call->callee) == "mount") return call;
    }
    return nullptr;
  };
  const js::Declaration* variable = variable_given(creation, scopes);
  if (js::is(scopes.user(creation), js::Kind::assignment))
    variable = scopes.declaration_of(js::as<js::Binary>(scopes.user(creation))->left);
  for (const js::Node* use : variable != nullptr ? variable->references : List<const js::Node*>()) {
    if (const js::Call* call = mount_on(use)) return call;
  }
  return mount_on(creation);
}

bool creates_page_root(const Value& creation, const Context& context) {
  if (!calls_vue_api(creation, js::is(creation.node, js::Kind::call) ? "createApp" : "", context)) return false;
  const js::Nodes& arguments = js::as<js::Call>(creation.node)->arguments;
  if (!arguments.empty() && js::find_property(arguments.front(), "el") != nullptr) return true;
  const js::Call* const mount = mount_of(creation.node, creation.module->scopes());
  return has_arguments(mount, 1) && js::string_of(mount->arguments.front());
}

}  // namespace

bool is_likely_instance(const js::Node* node, const Context& context) {
  static constexpr NameTable variables{{"vm", "_vm", "that", "_this", "self", "_self"}};
  const Script& script = context.script();
  if (script.instance(node)) return true;
  const Value found = context.evaluator().trace(script.at(node));
  if (mounted_application(found, context).node != nullptr) return true;
  const std::string_view holder = js::name_of(js::owner_of(found.node));
  const std::string_view name = js::member_name(found.node);
  if (name == "_vm" || name == "$nuxt" || (holder == "binding" && name == "instance")) return true;
  if (equals_ignoring_case(holder, "vnode") && (name == "context" || name == "child")) return true;

  if (!name.empty() && js::is(js::owner_of(found.node), js::Kind::this_expression))
    return context.app().habits().instance_names.contains(name);
  // A walk down the tree that is called on each instance in turn.
  const js::Node* const function =
      js::is(found.node, js::Kind::this_expression) ? script.scopes().this_owner(found.node) : nullptr;
  if (js::is(function, js::Kind::function_declaration)) return true;

  const js::Declaration* const declaration = script.scopes().declaration_of(found.node);
  if (declaration == nullptr) return false;
  const auto* const declarator = js::as<js::Declarator>(declaration->declarer);
  const js::Call* const loop = call_given(declaration->declarer, script.scopes());
  if (loop != nullptr && js::member_name(js::owner_of(loop->callee)) == "$children") return true;
  // What a callback is handed depends on a call in sight, which has not shown it to be an instance.
  if (declarator == nullptr) return variables.contains(declaration->name) && loop == nullptr;
  const auto* const choice = js::as<js::Binary>(declarator->value);
  return declarator->target == declaration->identifier &&
         script.instance(choice != nullptr ? choice->left : declarator->value);
}

bool is_page_root(const js::Node* node, const Context& context) {
  const Script& script = context.script();
  const Value found = context.evaluator().trace(script.at(node));
  if (js::member_name(found.node) == "$root" || js::member_name(found.node) == "$nuxt") return true;
  const Instance instance = script.instance(node);
  if (instance.kind == Instance::Kind::own) {
    return instance.definition->role == Definition::Role::root &&
           creates_page_root(script.at(call_given(instance.definition->node, script.scopes())), context);
  }
  return creates_page_root(instance.creation.node != nullptr ? instance.creation : mounted_application(found, context),
                           context);
}

bool is_bus_creation(const Value& creation, const Context& context) {
  if (!js::is(creation.node, js::Kind::new_expression) || !calls_vue_api(creation, "", context)) return false;
  return mount_of(creation.node, creation.module->scopes()) == nullptr &&
         project::has_options_of_bus(creation, context.evaluator());
}

}  // namespace vtc::audit
