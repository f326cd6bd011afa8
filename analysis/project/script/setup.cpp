#include "analysis/project/script/assets.h"
#include "analysis/project/script/component_reader.h"
#include "analysis/project/script/type_members.h"
#include "common/base/text.h"
#include "common/js/query.h"
#include "common/js/walk.h"

// <script setup>, where every top-level name is open to the template.
namespace vtc::project {

void ComponentReader::read_setup(const Module& module) {
  for (const auto& [name, declaration] : module.scopes().top_level()) {
    if (name.empty() || declaration->kind == js::DeclarationKind::type) continue;
    const Binding binding = binding_of(*declaration);
    add_member(name, MemberKind::setup, {});
    if (name.size() > 1 && name[0] == 'v' && is_upper(name[1])) {
      component_.own_directives.at(arena_, name.substr(1)) =
          read_directive(evaluator_.follow(module, binding), reading_);
    } else if (is_upper(name[0]) || binding.request.ends_with(".vue")) {
      component_.own_components.at(arena_, name) =
          read_registration(name, evaluator_.follow(module, binding), reading_);
    }
  }
  const js::Block* const setup = module.document->scripts().setup();
  for (js::Walk walk(setup, arena_); const js::Node* node = walk.next();) {
    if (js::as<js::Function>(node) != nullptr) walk.skip_children();
    if (node->kind == js::Kind::call) read_macro(module, *js::as<js::Call>(node));
  }
  read_instance_uses(Value::of(module, setup));
}

void ComponentReader::read_macro(const Module& module, const js::Call& call) {
  const std::string_view macro = js::name_of(call.callee);
  const Value argument = Value::of(module, call.arguments.empty() ? nullptr : call.arguments.front());
  const Location place = reading_.location(module, call.span);
  if (macro == "defineProps") {
    if (argument.node != nullptr) read_props(argument);
    for (const std::string_view name : names_in_type_argument(module, call)) add_prop(name, {}, place);
  } else if (macro == "defineEmits") {
    if (argument.node != nullptr) declare_events(argument);
    for (const std::string_view name : names_in_type_argument(module, call))
      component_.own_events.at(arena_, name).is_declared = true;
  } else if (macro == "defineModel") {
    const std::string_view name = js::string_of(argument.node).value_or("modelValue");
    add_prop(name, {}, place);
    component_.own_events.at(arena_, arena_.concat({"update:", name})) = {.emitted = place, .is_declared = true};
  } else if (macro == "defineOptions") {
    inherit(argument);
  }
}

// The type is written out, or is an interface or alias of the project.
List<std::string_view> ComponentReader::names_in_type_argument(const Module& module, const js::Call& call) {
  if (call.type_arguments.empty()) return {};
  std::string_view type = trim(Span{call.type_arguments.begin + 1, call.type_arguments.end - 1}.in(module.source));
  if (const js::Declaration* const* named = module.scopes().top_level().find(type)) {
    const Value declaration = evaluator_.evaluate(evaluator_.follow(module, binding_of(**named)));
    if (declaration.node != nullptr) type = declaration.node->span.in(declaration.module->source);
  }
  const TypeMembers members = type_members(type, arena_);
  component_.is_fully_known &= members.is_complete;
  return members.names;
}

}  // namespace vtc::project
