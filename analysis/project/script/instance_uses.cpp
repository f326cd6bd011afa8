#include "analysis/project/script/component_reader.h"
#include "common/base/text.h"
#include "common/js/query.h"

// What code does with the component's instance.
namespace vtc::project {
namespace {

const js::Node* first_argument(const js::Node* call, const js::Node* callee) {
  const auto* const syntax = js::as<js::Call>(call);
  return syntax != nullptr && syntax->callee == callee && !syntax->arguments.empty() ? syntax->arguments.front()
                                                                                     : nullptr;
}

// The `emit` that `setup` receives or `defineEmits` returns.
bool is_setup_emitter(const js::Node* callee, const Module& module) {
  if (const auto* member = js::as<js::Member>(callee)) {
    const std::string_view owner = js::name_of(member->object);
    return js::member_name(callee) == "emit" && (owner == "context" || owner == "ctx");
  }
  const js::Declaration* const declaration = module.scopes().declaration_of(callee);
  const auto* const definition = declaration != nullptr ? js::as<js::Call>(declaration->only_value) : nullptr;
  if (definition != nullptr) return js::name_of(definition->callee) == "defineEmits";
  return js::name_of(callee) == "emit" && (declaration == nullptr || declaration->kind != js::DeclarationKind::import);
}

}  // namespace

// Any `this` counts, since a nested function may well be called with the instance.
void ComponentReader::read_instance_uses(const Value& definition) {
  const Module& module = *definition.module;
  const auto is_instance = [&module](const js::Node* node) {
    const js::Declaration* const alias = module.scopes().declaration_of(node);
    return js::is(js::without_casts(alias != nullptr ? alias->only_value : node), js::Kind::this_expression);
  };

  for (const js::Node* node : module.scopes().nodes_of<js::Kind::identifier>(definition.node)) {
    const std::string_view name = js::as<js::Identifier>(node)->name;
    component_.has_update_hook |= name.starts_with('o') && (name == "onUpdated" || name == "onBeforeUpdate");
  }
  for (const js::Node* node :
       module.scopes()
           .nodes_of<js::Kind::member, js::Kind::meta_property, js::Kind::declarator, js::Kind::property,
                     js::Kind::class_member, js::Kind::call, js::Kind::new_expression, js::Kind::import_call>(
               definition.node)) {
    if (takes_setup_slots(*node)) note_slot({.span = node->span, .sees_functions = true}, module);
    if (const auto* member = js::as<js::Member>(node)) {
      const std::string_view name = js::member_name(node);
      if (!is_instance(member->object)) continue;
      const js::Node* const parent = module.scopes().parent(node);
      if (name.starts_with('$')) note_instance_member(name, definition.at(node), parent);
      component_.may_read_listeners_in_attrs |= name == "$attrs" && js::member_name(parent).empty();
      note_data_use(name, definition.at(node), parent, module.scopes().parent(parent));
    } else if (const auto* call = js::as<js::Call>(node); call != nullptr && is_setup_emitter(call->callee, module)) {
      note_emit(definition.at(first_argument(call, call->callee)), reading_.location(module, call->span));
    } else if (const auto* declarator = js::as<js::Declarator>(node);
               declarator != nullptr && is_instance(declarator->value)) {
      for (const js::Node* item : js::items_of(declarator->target)) {
        const auto* const property = js::as<js::Property>(item);
        if (property != nullptr) note_instance_member(js::key_of(*property), definition.at(property), nullptr);
      }
    }
  }
}

void ComponentReader::note_instance_member(std::string_view name, const Value& use, const js::Node* parent) {
  const Location place = reading_.location(*use.module, (parent != nullptr ? parent : use.node)->span);
  if (name == "$emit") note_emit(use.at(first_argument(parent, use.node)), place);
  if ((name == "$slots" || name == "$scopedSlots") && use.module->scopes().holds(use.node))
    note_slot(slot_access(*use.node, name == "$scopedSlots", use.module->scopes()), *use.module);
  component_.forces_updates |= name == "$forceUpdate";
  component_.reads_listeners |= name == "$listeners";
  component_.reads_attrs |= name == "$attrs";
  const std::string_view key = js::member_name(parent);
  component_.may_read_listeners_in_attrs |=
      name == "$attrs" && key.size() > 2 && key.starts_with("on") && is_upper(key[2]);
  component_.markup.places_class_itself |= name == "$attrs" && js::member_name(parent) == "class";
}

void ComponentReader::note_emit(const Value& event, Location place) {
  constexpr int most_choices = 64;
  List<Value> pending(arena_, {event});
  for (int count = 0; !pending.empty(); ++count) {
    const Value value = evaluator_.evaluate(pending.back());
    pending.pop_back();
    const auto* const literal = js::as<js::TemplateLiteral>(value.node);
    if (const auto* choice = count < most_choices ? js::as<js::Conditional>(value.node) : nullptr) {
      pending.append(arena_, {arena_, {value.at(choice->alternate), value.at(choice->consequent)}});
    } else if (const auto name = js::string_of(value.node)) {
      note_emit(*name, place);
    } else if (literal == nullptr || !literal->texts.front().starts_with("update:")) {
      component_.emits_unknown_events = true;
    }
  }
}

void ComponentReader::note_emit(std::string_view event, Location place) {
  Event& known = component_.own_events.at(arena_, event);
  known.is_emitted_elsewhere = known.emitted.exists();
  if (!known.emitted.exists()) known.emitted = in_own_file(place);
}

void ComponentReader::note_slot(const SlotAccess& access, const Module& module) {
  const Location place = reading_.location(module, access.span);
  SlotUse& use = component_.slots.at(arena_, access.name);
  use.reading.add(access.reading);
  Span& first = access.sees_functions ? use.read_from_scoped_slots : use.read_from_slots;
  if (first.empty())
    first = in_own_file(place).file == component_.file ? in_own_file(place).span : component_.definition;
}

}  // namespace vtc::project
