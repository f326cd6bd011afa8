#include <algorithm>

#include "analysis/project/asset_key.h"
#include "analysis/project/script/assets.h"
#include "analysis/project/script/component_reader.h"
#include "analysis/project/script/insertion_sites.h"
#include "common/base/restore.h"
#include "common/js/query.h"

// Options objects, and the calls that wrap and combine them.
namespace vtc::project {

ComponentReader::ComponentReader(const Reading& reading, std::string_view file)
    : reading_(reading),
      evaluator_(reading.evaluator),
      arena_(reading.scratch),
      component_{.file = reading.store.keep(file), .is_fully_known = true} {}

void ComponentReader::read_file(const Module& module) {
  const sfc::Component& blocks = *module.blocks;
  const Binding* const definition = module.exports.find("default");
  if (blocks.template_block) component_.definition = blocks.template_block->start_tag;
  component_.is_functional = blocks.is_functional();
  component_.is_fully_known =
      (definition != nullptr || module.setup != nullptr || (!blocks.script && blocks.template_block)) &&
      blocks.script.has_value() == (module.script != nullptr) &&
      blocks.script_setup.has_value() == (module.setup != nullptr);
  find_file_sites(module, component_, reading_.store);
  if (definition != nullptr) read_definition(evaluator_.follow(module, *definition), true);
  if (module.setup != nullptr) read_setup(module);
}

Component* ComponentReader::finish() {
  Store& store = reading_.store;
  Component& kept = *store.arena().make<Component>(component_);
  kept.members = store.keep(kept.members);
  kept.filters = store.keep(kept.filters);
  kept.slots = store.keep(kept.slots);
  kept.events = store.keep(kept.events);
  kept.components = store.keep(kept.components);
  kept.directives = store.keep(kept.directives);
  kept.markup.root_tags = kept.markup.root_tags.clone(store.arena());
  kept.removed_apis = kept.removed_apis.clone(store.arena());
  return &kept;
}

// `is_own` is false for a mixin or a base.
void ComponentReader::read_definition(const Value& definition, bool is_own) {
  constexpr std::size_t most_definitions = 256;
  if (js::name_of(definition.node) == "Vue") return;
  const bool is_mentioned_here = definition.module != nullptr && definition.module->path == component_.file;
  const Restore outer(mixin_mention_, is_mentioned_here ? definition.node->span : mixin_mention_);
  const Value value = evaluator_.evaluate(definition);
  if (value.node == nullptr || visited_.size() == most_definitions) {
    component_.is_fully_known = false;
    return;
  }
  if (std::find(visited_.begin(), visited_.end(), value.node) != visited_.end()) return;
  visited_.push_back(arena_, value.node);

  is_own &= value.module->path == component_.file;
  if (js::as<js::Call>(value.node) != nullptr) return read_call(value, is_own);
  if (js::as<js::Class>(value.node) != nullptr) {
    read_class(value, is_own);
  } else if (value.node->kind == js::Kind::object) {
    read_options(value, is_own);
  } else {
    component_.is_fully_known = false;
  }
  read_instance_uses(value);
}

void ComponentReader::read_call(const Value& value, bool is_own) {
  const js::Call& call = *js::as<js::Call>(value.node);
  const std::string_view function = js::name_of(call.callee);
  const std::string_view method = js::member_name(call.callee);
  if (function == "mixins" || function == "Mixins") {
    for (const js::Node* mixin : call.arguments) read_definition(value.at(mixin));
    return;
  }
  if (method == "extend") {
    read_definition(value.at(js::owner_of(call.callee)));
  } else if (function != "defineComponent" && function != "defineNuxtComponent" && method != "component") {
    const Value made = evaluator_.returned(value.at(call.callee));
    const bool wraps_options = is_own && !call.arguments.empty() && js::is(call.arguments.back(), js::Kind::object);
    if (!wraps_options) return read_definition(made);
    // An unknown wrapper may add anything to the options that it is given.
    component_.is_fully_known = false;
  }
  if (!call.arguments.empty()) read_definition(value.at(call.arguments.back()), is_own);
}

// A finding goes where its fix does, so what a mixin does is placed where the component takes that mixin in.
Location ComponentReader::in_own_file(Location place) const {
  return place.file == component_.file || mixin_mention_.empty() ? place : Location{component_.file, mixin_mention_};
}

Entries ComponentReader::entries(const Value& collection) {
  const Entries found = evaluator_.entries(collection);
  component_.is_fully_known &= found.is_complete;
  return found;
}

// What a component says itself wins over its mixins, so those are read first.
void ComponentReader::read_options(const Value& object, bool is_own) {
  const Entries options = entries(object);
  for (const Entry& option : options.items) {
    if (option.name == "extends") read_definition(option.value);
    if (option.name != "mixins") continue;
    for (const Entry& mixin : entries(option.value).items) read_definition(mixin.value);
  }
  for (const Entry& option : options.items) read_option(option);
  if (!is_own) return;
  component_.definition = {object.node->span.begin, object.node->span.begin + 1};
  find_option_sites(object, component_, reading_.store);
}

void ComponentReader::read_option(const Entry& option) {
  const std::string_view name = option.name;
  const Value& value = option.value;
  if (option.property == nullptr) return;
  if (name == "name")
    component_.name = reading_.store.keep(js::string_of(evaluator_.evaluate(value).node).value_or(""));
  if (name == "functional") component_.is_functional = js::is_boolean(value.node, true);
  if (name == "inheritAttrs") {
    component_.keeps_attrs = js::is_boolean(value.node, false)
                                 ? in_own_file(reading_.location(*value.module, option.property->span))
                                 : Location{};
  }
  if (name == "props") read_props(value);
  if (name == "data" || name == "asyncData")
    read_members(js::is(value.node, js::Kind::object) ? value : evaluator_.returned(value), MemberKind::data);
  if (name == "setup") read_members(evaluator_.returned(value), MemberKind::setup);
  if (name == "computed") read_members(value, MemberKind::computed);
  if (name == "methods") read_members(value, MemberKind::method);
  if (name == "inject") read_members(value, MemberKind::injection);
  if (name == "emits") declare_events(value);
  if (name == "model") read_model(option);
  if (name == "beforeDestroy" || name == "destroyed")
    note_removed_api(name, reading_.location(*value.module, option.property->key->span), option.property->shorthand);
  if (name == "filters" || name == "components" || name == "directives") read_assets(name, value);
}

void ComponentReader::read_assets(std::string_view option, const Value& assets) {
  if (option == "filters") {
    for (auto& earlier : component_.filters) earlier.value = false;
  }
  for (const Entry& asset : entries(assets).items) {
    const std::string_view key = asset_key(asset.name, arena_);
    if (option == "components") {
      component_.components.at(arena_, key) = read_registration(asset.name, asset.value, reading_);
    } else if (option == "directives") {
      component_.directives.at(arena_, key) = read_directive(asset.value, reading_);
    } else {
      component_.filters.at(arena_, asset.name) = true;
    }
  }
}

void ComponentReader::read_model(const Entry& option) {
  const auto setting = [&](std::string_view name, std::string_view usual) {
    return reading_.store.keep(
        js::string_of(evaluator_.evaluate(evaluator_.member(option.value, name)).node).value_or(usual));
  };
  component_.model.prop = setting("prop", "value");
  component_.model.event = setting("event", "input");
  component_.model.option = in_own_file(reading_.location(*option.value.module, option.property->key->span));
}

std::string_view ComponentReader::name_of(const Entry& entry) {
  const std::string_view name =
      !entry.name.empty() ? entry.name : js::string_of(evaluator_.evaluate(entry.value).node).value_or("");
  component_.is_fully_known &= !name.empty();
  return name;
}

void ComponentReader::declare_events(const Value& events) {
  for (const Entry& event : entries(events).items) component_.events.at(arena_, name_of(event)).is_declared = true;
}

}  // namespace vtc::project
