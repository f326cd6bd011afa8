#include "analysis/project/script/component_reader.h"
#include "analysis/project/script/option_names.h"
#include "common/base/text.h"
#include "common/js/query.h"

// Class components, as vue-class-component and vue-property-decorator define them.
namespace vtc::project {
namespace {

struct Decorator {
  std::string_view name;
  js::Nodes arguments;

  explicit Decorator(const js::Node* node) {
    const auto* const call = js::as<js::Call>(node);
    name = js::name_of(call != nullptr ? call->callee : node);
    if (call != nullptr) arguments = call->arguments;
  }

  const js::Node* argument(std::size_t index) const { return index < arguments.size() ? arguments[index] : nullptr; }
  std::string_view text(std::size_t index, std::string_view usual) const {
    return js::string_of(argument(index)).value_or(usual);
  }
};

}  // namespace

void ComponentReader::read_class(const Value& value) {
  const js::Class& type = *js::as<js::Class>(value.node);
  component_.definition = type.name != nullptr ? type.name->span : Span{type.span.begin, type.span.begin + 1};
  if (type.base != nullptr) inherit(value.at(type.base));
  component_.name = reading_.store.keep(js::name_of(type.name));

  for (const js::Node* node : type.decorators) {
    const Decorator decorator(node);
    if (decorator.name != "Component" && decorator.name != "Options") continue;
    if (js::is(decorator.argument(0), js::Kind::object)) {
      read_options(value.at(decorator.argument(0)));
    } else if (decorator.argument(0) != nullptr) {
      inherit(value.at(decorator.argument(0)));
    }
  }
  for (const js::Node* node : type.members) {
    if (const auto* member = js::as<js::Property>(node)) read_class_member(value, *member);
  }
}

void ComponentReader::read_class_member(const Value& owner, const js::Property& member) {
  const std::string_view name = js::key_of(member);
  if (name.empty() || member.is_static || member.role == js::PropertyRole::setter) return;
  if (member.role == js::PropertyRole::method && is_lifecycle_hook(name)) return;

  MemberKind kind = member.role == js::PropertyRole::getter ? MemberKind::computed : MemberKind::data;
  if (member.role == js::PropertyRole::method) kind = MemberKind::method;
  add_member(name, kind, owner.at(member.value));
  for (const js::Node* decorator : member.decorators) read_decorator(owner.at(decorator), name);
}

void ComponentReader::read_decorator(const Value& value, std::string_view member_name) {
  const Decorator decorator(value.node);
  const Location place = reading_.location(*value.module, value.node->span);
  const auto add_prop_at = [&](std::string_view name, std::size_t options) {
    add_prop(name, value.at(decorator.argument(options)), place);
  };
  const auto add_model = [&](std::string_view prop, std::string_view event) {
    component_.model = {reading_.store.keep(prop), reading_.store.keep(event), in_own_file(place),
                        component_.model.value_prop};
  };

  const std::string_view named_prop = decorator.text(0, member_name);
  if (decorator.name == "Prop") {
    add_prop_at(member_name, 0);
  } else if (decorator.name == "PropSync") {
    add_prop_at(named_prop, 1);
    note_emit(arena_.concat({"update:", named_prop}), place);
  } else if (decorator.name == "Model") {
    add_prop_at(member_name, 1);
    add_model(member_name, decorator.text(0, member_name));
  } else if (decorator.name == "ModelSync") {
    add_prop_at(named_prop, 2);
    add_model(named_prop, decorator.text(1, member_name));
    note_emit(component_.model.event, place);
  } else if (decorator.name == "VModel") {
    add_prop_at("value", 0);
    note_emit("input", place);
  } else if (decorator.name == "Emit") {
    note_emit(decorator.text(0, hyphenate(arena_, member_name)), place);
  }
}

}  // namespace vtc::project
