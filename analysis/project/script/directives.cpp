#include "analysis/project/script/directives.h"

#include "common/base/name_table.h"
#include "common/js/query.h"

namespace vtc::project {

bool is_vue2_directive_hook(std::string_view name) {
  static constexpr NameTable hooks{{"bind", "inserted", "update", "componentUpdated", "unbind"}};
  return hooks.contains(name);
}

bool is_vue3_directive_hook(std::string_view name) {
  static constexpr NameTable hooks{
      {"created", "beforeMount", "mounted", "beforeUpdate", "updated", "beforeUnmount", "unmounted"}};
  return hooks.contains(name);
}

Value evaluate_directive(const Value& registered, Evaluator& evaluator) {
  Value definition = evaluator.evaluate(registered);
  if (definition.kind == Value::Kind::module) definition = evaluator.evaluate(evaluator.member(definition, "default"));
  if (const auto* factory = js::as<js::Call>(definition.node))
    definition = evaluator.evaluate(evaluator.returned(definition.at(factory->callee)));
  const bool is_found = js::as<js::Function>(definition.node) != nullptr || js::is(definition.node, js::Kind::object);
  return is_found ? definition : Value{};
}

const js::Property* first_old_hook(const js::Node* definition) {
  const js::Property* first = nullptr;
  for (const js::Node* item : js::items_of(definition)) {
    const auto* const property = js::as<js::Property>(item);
    const std::string_view name = property != nullptr ? js::key_of(*property) : "";
    if (is_vue3_directive_hook(name)) return nullptr;
    if (first == nullptr && is_vue2_directive_hook(name)) first = property;
  }
  return first;
}

}  // namespace vtc::project
