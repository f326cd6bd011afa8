#include "migration/audit/companions/navigation.h"

#include "common/js/walk.h"

namespace vtc::audit {
namespace {

bool is_next_of_guard(const js::Node* callee, const js::Scopes& scopes) {
  const js::Declaration* const name = scopes.declaration_of(callee);
  const auto* const function = name != nullptr ? js::as<js::Function>(name->declarer) : nullptr;
  return function != nullptr && name->name == "next" && function->parameters.size() == 3 &&
         function->parameters.back() == name->identifier;
}

bool takes_destination(const js::Call& call, const Context& context) {
  const std::string_view method = js::member_name(call.callee);
  if (method != "push" && method != "replace" && method != "resolve") return false;
  return stands_for(js::owner_of(call.callee), vue_router, context) != Evidence::none;
}

// The objects that `value` may be, through conditions.
List<const js::Node*> possible_objects(const js::Node* value, Arena& arena) {
  List<const js::Node*> objects;
  List<const js::Node*> pending(arena, {value});
  while (!pending.empty()) {
    const js::Node* const node = js::without_casts(pending.back());
    pending.pop_back();
    if (js::is(node, js::Kind::object)) objects.push_back(arena, node);
    if (const auto* choice = js::as<js::Conditional>(node))
      pending.append(arena, {arena, {choice->consequent, choice->alternate}});
    if (js::is(node, js::Kind::binary)) pending.push_back(arena, js::as<js::Binary>(node)->right);
  }
  return objects;
}

}  // namespace

Evidence navigates(const js::Node* node, const Context& context) {
  const auto* const call = js::as<js::Call>(node);
  const std::string_view method = call != nullptr ? js::member_name(call->callee) : "";
  if (method != "push" && method != "replace") return Evidence::none;
  return stands_for(js::owner_of(call->callee), vue_router, context);
}

bool is_in_guard(const js::Node* node, const js::Scopes& scopes) {
  for (const js::Function* function = scopes.function_around(node); function != nullptr;
       function = scopes.function_around(function)) {
    const auto* const call = js::as<js::Call>(scopes.user(function));
    if (call != nullptr && js::member_name(call->callee) == "beforeEach") return true;
    if (function->parameters.size() >= 3 && js::name_of(function->parameters[2]) == "next") return true;
  }
  return false;
}

List<Destination> destinations_in(const Script& script, const Context& context) {
  List<Destination> found;
  if (!context.mentions("path") && !context.mentions("params")) return found;
  const js::Scopes& scopes = script.scopes();
  for (const js::Node* node : scopes.nodes_of<js::Kind::property, js::Kind::class_member, js::Kind::call,
                                              js::Kind::new_expression, js::Kind::import_call>()) {
    const auto* const call = js::as<js::Call>(node);
    const auto* const property = js::as<js::Property>(node);
    const bool is_link = property != nullptr && js::key_of(*property) == "to";
    const js::Node* value =
        is_link || (property != nullptr && js::key_of(*property) == "redirect") ? property->value : nullptr;
    if (call != nullptr && !call->arguments.empty()) value = call->arguments.front();
    if (value == nullptr || js::as<js::Literal>(value) != nullptr) continue;
    if (call != nullptr && js::member_name(call->callee).empty() && js::name_of(call->callee) != "next") continue;

    const js::Declaration* const variable = scopes.declaration_of(value);
    const bool is_held = variable != nullptr && variable->references.size() == 1;
    const List<const js::Node*> objects = possible_objects(is_held ? variable->only_value : value, context.arena());
    if (objects.empty()) continue;
    if (call != nullptr && !is_next_of_guard(call->callee, scopes) && !takes_destination(*call, context)) continue;
    for (const js::Node* object : objects) found.push_back(context.arena(), {object, nullptr, is_link});
  }
  return found;
}

List<Destination> destinations_in(const Expression& expression, const Context& context) {
  List<Destination> found;
  if (expression.attribute == nullptr || !contains(expression.code, '{')) return found;
  const auto add = [&](const js::Node* value, const Attribute* link) {
    for (const js::Node* object : possible_objects(value, context.arena()))
      found.push_back(context.arena(), {object, link});
  };
  // The buttons and menu items of UI libraries pass their `to` on to the router.
  if (expression.attribute->sets("to") && expression.element->is_component())
    add(expression.value(), expression.attribute);
  if (expression.syntax == nullptr || !contains(expression.code, "$router")) return found;
  for (js::Walk walk(expression.syntax, context.arena()); const js::Node* node = walk.next();) {
    const auto* const call = js::as<js::Call>(node);
    if (call != nullptr && !call->arguments.empty() && takes_destination(*call, context))
      add(call->arguments.front(), nullptr);
  }
  return found;
}

}  // namespace vtc::audit
