#include "analysis/project/script/assets.h"

#include "common/base/name_table.h"
#include "common/js/query.h"
#include "common/js/walk.h"

namespace vtc::project {
namespace {

constexpr NameTable vue2_directive_hooks{{"bind", "inserted", "update", "componentUpdated", "unbind"}};
constexpr NameTable vue3_directive_hooks{
    {"created", "beforeMount", "mounted", "beforeUpdate", "updated", "beforeUnmount", "unmounted"}};

// The module that a loader such as `() => import('./Chart.vue')` asks for.
Value loaded_module(const Value& loader, const Reading& reading) {
  for (js::Walk walk(loader.node, reading.scratch); const js::Node* node = walk.next();) {
    if (js::as<js::Call>(node) == nullptr) continue;
    const Value value = reading.evaluator.locate(loader.at(node));
    if (value.kind != Value::Kind::syntax) return value;
  }
  return {};
}

Value locate_component(const Value& registered, const Reading& reading) {
  Value value = reading.evaluator.locate(registered);
  const auto* const call = js::as<js::Call>(value.node);
  if (js::as<js::Function>(value.node) != nullptr ||
      (call != nullptr && js::name_of(call->callee) == "defineAsyncComponent")) {
    value = loaded_module(value, reading);
  }
  return value.kind == Value::Kind::module ? reading.evaluator.locate(reading.evaluator.member(value, "default"))
                                           : value;
}

// `vnode.context` or `binding.expression`, whatever the hook calls its parameters.
Span find_removed_argument(const js::Function& hook, Arena& arena) {
  const auto parameter = [&hook](std::size_t index) {
    return index < hook.parameters.size() ? hook.parameters[index] : nullptr;
  };
  const auto reads = [](const js::Node* node, const js::Node* owner, std::string_view name) {
    if (const auto* property = js::as<js::Property>(node))
      return owner != nullptr && owner->span.contains(node->span) && js::key_of(*property) == name;
    const auto* const member = js::as<js::Member>(node);
    return member != nullptr && js::member_name(node) == name && !js::name_of(owner).empty() &&
           js::name_of(member->object) == js::name_of(owner);
  };
  for (js::Walk walk(&hook, arena); const js::Node* node = walk.next();) {
    if (reads(node, parameter(1), "expression") || reads(node, parameter(2), "context") ||
        reads(node, parameter(2), "componentInstance"))
      return node->span;
  }
  return {};
}

}  // namespace

Registration read_registration(std::string_view name, const Value& value, const Reading& reading) {
  const Value target = locate_component(value, reading);
  Registration registration{.name = reading.store.keep(name), .is_from_library = target.kind == Value::Kind::library};
  if (registration.is_from_library) {
    registration.request = reading.store.keep(target.file);
    registration.exported = reading.store.keep(target.exported);
  }
  if (target.kind == Value::Kind::component_file) registration.file = reading.store.keep(target.file);
  if (target.kind != Value::Kind::syntax || js::is(target.node, js::Kind::identifier) || reading.is_nested)
    return registration;

  // What such a component registers in turn is only asked for in its own file's summary.
  ComponentReader reader(reading.nested(), target.module->path);
  reader.component().definition = {target.node->span.begin, target.node->span.begin + 1};
  reader.read_definition(target);
  registration.component = reader.finish();
  return registration;
}

const DirectiveDefinition* read_directive(const Value& value, const Reading& reading) {
  auto& directive = *reading.store.arena().make<DirectiveDefinition>();
  Value definition = reading.evaluator.evaluate(value);
  if (const auto* factory = js::as<js::Call>(definition.node))
    definition = reading.evaluator.evaluate(reading.evaluator.returned(definition.at(factory->callee)));
  const auto* const shorthand = js::as<js::Function>(definition.node);
  if (shorthand == nullptr && !js::is(definition.node, js::Kind::object)) return &directive;

  directive.file = reading.store.keep(definition.module->path);
  if (shorthand != nullptr) directive.removed_argument = find_removed_argument(*shorthand, reading.scratch);
  for (const js::Node* item : js::items_of(definition.node)) {
    const auto* const property = js::as<js::Property>(item);
    const std::string_view name = property != nullptr ? js::key_of(*property) : "";
    directive.has_vue3_hooks |= vue3_directive_hooks.contains(name);
    if (vue2_directive_hooks.contains(name)) {
      directive.old_hooks.push_back(reading.store.arena(),
                                    {reading.store.keep(name), property->key->span, property->shorthand});
    } else if (!vue3_directive_hooks.contains(name)) {
      continue;
    }
    const Value hook = reading.evaluator.evaluate(definition.at(property->value));
    if (js::as<js::Function>(hook.node) != nullptr && hook.module == definition.module &&
        directive.removed_argument.empty()) {
      directive.removed_argument = find_removed_argument(*js::as<js::Function>(hook.node), reading.scratch);
    }
  }
  return &directive;
}

}  // namespace vtc::project
