#include "analysis/project/script/component_reader.h"
#include "analysis/project/script/option_names.h"
#include "common/base/text.h"
#include "common/js/parse.h"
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
};

// The parser skips the body of an enum, but its members read as the items of an array of assignments.
std::optional<std::string_view> enum_member_text(const Value& type, std::string_view name, Arena& arena) {
  if (!js::is(type.node, js::Kind::type_declaration)) return std::nullopt;
  std::string_view body = type.node->span.in(type.module->source);
  body = body.substr(0, body.rfind('}'));
  body.remove_prefix(body.find('{') + 1);
  const js::Node* const members = js::parse(arena.concat({"[", body, "]"}), js::Goal::expression, {}, arena).root;
  for (const js::Node* item : js::items_of(members)) {
    const auto* const member = js::as<js::Binary>(item);
    if (member != nullptr && js::name_of(member->left) == name) return js::string_of(member->right);
  }
  return std::nullopt;
}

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
  component_.has_update_hook |= name == "updated" || name == "beforeUpdate";
  if (member.role == js::PropertyRole::method && is_lifecycle_hook(name)) return;

  MemberKind kind = member.role == js::PropertyRole::getter ? MemberKind::computed : MemberKind::data;
  if (member.role == js::PropertyRole::method) kind = MemberKind::method;
  add_member(name, kind, owner.at(member.value));
  for (const js::Node* decorator : member.decorators) read_decorator(owner.at(decorator), name);
}

// Empty for an argument whose value is out of sight.
std::string_view ComponentReader::constant_text(const Value& argument, std::string_view usual) {
  if (argument.node == nullptr || js::name_of(argument.node) == "undefined") return usual;
  std::optional<std::string_view> text = js::string_of(evaluator_.evaluate(argument).node);
  const Value access = evaluator_.trace(argument);
  if (!text && js::is(access.node, js::Kind::member)) {
    const Value owner = evaluator_.evaluate(access.at(js::owner_of(access.node)));
    text = enum_member_text(owner, js::member_name(access.node), arena_);
  }
  component_.is_fully_known &= text.has_value();
  return text == "" ? usual : text.value_or("");
}

void ComponentReader::read_decorator(const Value& value, std::string_view member_name) {
  const Decorator decorator(value.node);
  const Location place = reading_.location(*value.module, value.node->span);
  const auto add_prop_at = [&](std::string_view name, std::size_t options) {
    if (!name.empty()) add_prop(name, value.at(decorator.argument(options)), place);
  };
  const auto add_model = [&](std::string_view prop, std::string_view event) {
    component_.model = {reading_.store.keep(prop.empty() ? ModelContract::unknown : prop),
                        reading_.store.keep(event.empty() ? ModelContract::unknown : event), in_own_file(place),
                        component_.model.value_prop};
  };
  const auto text = [&](std::size_t index, std::string_view usual) {
    return constant_text(value.at(decorator.argument(index)), usual);
  };
  const auto add_emit = [&](std::string_view prefix, std::string_view event) {
    component_.emits_unknown_events |= event.empty();
    if (!event.empty()) note_emit(arena_.concat({prefix, event}), place);
  };

  if (decorator.name == "Prop") {
    add_prop_at(member_name, 0);
  } else if (decorator.name == "PropSync") {
    const std::string_view prop = text(0, member_name);
    add_prop_at(prop, 1);
    add_emit("update:", prop);
  } else if (decorator.name == "Model") {
    add_prop_at(member_name, 1);
    add_model(member_name, text(0, member_name));
  } else if (decorator.name == "ModelSync") {
    const std::string_view prop = text(0, member_name);
    add_prop_at(prop, 2);
    const std::string_view event = text(1, member_name);
    add_model(prop, event);
    add_emit("", event);
  } else if (decorator.name == "VModel") {
    add_prop_at("value", 0);
    note_emit("input", place);
  } else if (decorator.name == "Emit") {
    add_emit("", text(0, hyphenate(arena_, member_name)));
  }
}

}  // namespace vtc::project
