#include "analysis/project/script/assets.h"

#include "analysis/project/script/directives.h"
#include "common/js/query.h"
#include "common/js/walk.h"

namespace vtc::project {
namespace {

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
  const Value definition = evaluate_directive(value, reading.evaluator);
  if (definition.node == nullptr) return &directive;
  directive.file = reading.store.keep(definition.module->path);
  if (const js::Property* hook = first_old_hook(definition.node)) {
    directive.old_hook = reading.store.keep(js::key_of(*hook));
    directive.old_hook_key = hook->key->span;
  }
  return &directive;
}

}  // namespace vtc::project
