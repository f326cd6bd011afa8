#include <algorithm>

#include "analysis/project/script/assets.h"
#include "analysis/project/script/component_reader.h"
#include "analysis/project/template_reader.h"
#include "common/base/restore.h"
#include "common/js/query.h"

// Options objects, and the calls that wrap and combine them.
namespace vtc::project {

ComponentReader::ComponentReader(const Reading& reading, std::string_view file, Definition::Role role)
    : reading_(reading),
      evaluator_(reading.evaluator),
      arena_(reading.scratch),
      component_{.file = reading.store.keep(file), .is_fully_known = true},
      role_(role) {}

void ComponentReader::read_file(const Module& module) {
  const source::Document& document = *module.document;
  const sfc::Component& blocks = *document.blocks();
  const source::Scripts& scripts = document.scripts();
  const Binding* const definition = module.exports.find("default");
  if (blocks.template_block) component_.definition = blocks.template_block->start_tag;
  component_.is_functional = blocks.is_functional();
  if (document.refusal() || document.broken_block() || !scripts.unread().empty())
    component_.unread_file = component_.file;
  component_.is_fully_known = component_.unread_file.empty() && (definition != nullptr || scripts.setup() != nullptr ||
                                                                 (!blocks.script && blocks.template_block));
  if (definition != nullptr) read_definition(evaluator_.follow(module, *definition));
  if (scripts.setup() != nullptr) read_setup(module);
}

Component* ComponentReader::finish() {
  Store& store = reading_.store;
  Component& kept = *store.arena().make<Component>(component_);
  kept.is_fully_known &= !is_tangled_;
  kept.bases = is_tangled_ ? List<Base>() : kept.bases.clone(store.arena());
  kept.own_members = store.keep(kept.own_members);
  kept.own_filters = store.keep(kept.own_filters);
  kept.own_events = store.keep(kept.own_events);
  kept.own_components = store.keep(kept.own_components);
  kept.own_directives = store.keep(kept.own_directives);
  kept.slots = store.keep(kept.slots);
  kept.markup.root_tags = kept.markup.root_tags.clone(store.arena());
  return &kept;
}

Span ComponentReader::mention_of(const Value& value) const {
  return value.module != nullptr && value.module->path == component_.file ? value.node->span : mention_;
}

void ComponentReader::read_definition(const Value& definition) {
  constexpr int most_calls = 32;
  const Value value = evaluator_.evaluate(definition);
  if (value.node == nullptr || value.module->path != component_.file) return inherit(definition, role_);
  if (js::as<js::Call>(value.node) != nullptr && ++calls_followed_ <= most_calls) return read_call(value);

  if (js::as<js::Class>(value.node) != nullptr) {
    read_class(value);
  } else if (value.node->kind == js::Kind::object) {
    if (value.module->document->blocks() == nullptr)
      reading_.uses.push_back(reading_.store.arena(), {component_.file, {value.node->span.begin, role_}});
    read_options(value);
  } else {
    component_.is_fully_known = false;
  }
  read_instance_uses(value);
}

void ComponentReader::read_call(const Value& value) {
  const js::Call& call = *js::as<js::Call>(value.node);
  const std::string_view function = js::name_of(call.callee);
  const std::string_view method = js::member_name(call.callee);
  const Restore outer(mention_, call.span);
  if (function == "mixins" || function == "Mixins") {
    for (const js::Node* mixin : call.arguments) inherit(value.at(mixin));
    return;
  }
  if (method == "extend") {
    inherit(value.at(js::owner_of(call.callee)));
  } else if (function != "defineComponent" && function != "defineNuxtComponent" && method != "component") {
    const bool wraps_options =
        role_ != Definition::Role::mixin && !call.arguments.empty() && js::is(call.arguments.back(), js::Kind::object);
    if (!wraps_options) return inherit(evaluator_.returned(value.at(call.callee)), role_);
    // An unknown wrapper may add anything to the options that it is given.
    component_.is_fully_known = false;
  }
  if (!call.arguments.empty()) read_definition(value.at(call.arguments.back()));
}

Entries ComponentReader::entries(const Value& collection) {
  const Entries found = evaluator_.entries(collection);
  component_.is_fully_known &= found.is_complete;
  return found;
}

// What a component says itself wins over its mixins, so those are read first.
void ComponentReader::read_options(const Value& object) {
  const Entries options = entries(object);
  component_.definition = {object.node->span.begin, object.node->span.begin + 1};
  const Restore outer(mention_, component_.definition);
  for (const Entry& option : options.items) {
    if (option.name == "extends") inherit(option.value);
  }
  for (const Entry& option : options.items) {
    if (option.name != "mixins") continue;
    const Restore list(mention_, mention_of(option.value));
    for (const Entry& mixin : entries(option.value).items) inherit(mixin.value);
  }
  for (const Entry& option : options.items) read_option(option);
  if (js::find_property(object.node, "template") != nullptr) read_template_option(object);
}

void ComponentReader::read_template_option(const Value& options) {
  const source::ScriptTemplate* const own = options.module->document->template_in(options.node);
  if (own == nullptr) return;
  tags_ = read_template(own->markup != nullptr ? *own->markup : source::Template{}, own->found.hides_tags(),
                        *options.module, *this, reading_);
}

void ComponentReader::read_option(const Entry& option) {
  const std::string_view name = option.name;
  const Value& value = option.value;
  if (option.property == nullptr) return;
  if (name == "name")
    component_.name = reading_.store.keep(js::string_of(evaluator_.evaluate(value).node).value_or(""));
  if (name == "functional") component_.is_functional = js::is_boolean(value.node, true);
  if (name == "inheritAttrs") {
    component_.sets_inherit_attrs = true;
    component_.keeps_attrs = js::is_boolean(value.node, false)
                                 ? in_own_file(reading_.location(*value.module, option.property->span))
                                 : Location{};
  }
  component_.has_update_hook |= name == "updated" || name == "beforeUpdate";
  if (name == "props") read_props(value);
  if (name == "data" || name == "asyncData")
    read_members(js::is(value.node, js::Kind::object) ? value : evaluator_.returned(value), MemberKind::data);
  if (name == "setup") read_members(evaluator_.returned(value), MemberKind::setup);
  if (name == "computed") read_members(value, MemberKind::computed);
  if (name == "methods") read_members(value, MemberKind::method);
  if (name == "inject") read_members(value, MemberKind::injection);
  if (name == "emits") declare_events(value);
  if (name == "model") read_model(option);
  if (name == "filters" || name == "components" || name == "directives") read_assets(name, value);
}

void ComponentReader::read_assets(std::string_view option, const Value& assets) {
  for (const Entry& asset : entries(assets).items) {
    if (option == "components") {
      component_.own_components.at(arena_, asset.name) = read_registration(asset.name, asset.value, reading_);
    } else if (option == "directives") {
      component_.own_directives.at(arena_, asset.name) = read_directive(asset.value, reading_);
    } else {
      component_.own_filters.at(arena_, asset.name) = js::find_property(assets.node, asset.name) != nullptr;
    }
  }
}

void ComponentReader::read_model(const Entry& option) {
  const auto setting = [&](std::string_view name, std::string_view usual) {
    const std::string_view text = constant_text(evaluator_.member(option.value, name), usual);
    return text.empty() ? ModelContract::unknown : reading_.store.keep(text);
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
  for (const Entry& event : entries(events).items) component_.own_events.at(arena_, name_of(event)).is_declared = true;
}

}  // namespace vtc::project
