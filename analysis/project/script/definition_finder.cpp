#include "analysis/project/script/definition_finder.h"

#include <algorithm>
#include <map>

#include "analysis/project/script/option_names.h"
#include "analysis/project/script/vue_values.h"
#include "common/js/query.h"

namespace vtc::project {
namespace {

using Role = Definition::Role;

enum class Likeness : std::uint8_t { none, some, unmistakable };

// The cells of a table are given more.
bool takes_only_h(const js::Node* render) {
  const auto* const function = js::as<js::Function>(js::without_casts(render));
  const std::string_view name =
      function != nullptr && function->parameters.size() == 1 ? js::name_of(function->parameters.front()) : "";
  return name == "h" || name == "createElement";
}

// Many objects have a `data` or a `render`. Few but Vue's have `methods` or `beforeDestroy`, or mostly such keys.
Likeness likeness_to_options(const js::Collection& object) {
  std::size_t known = 0;
  std::size_t signs = 0;
  bool has_sure_sign = false;
  for (const js::Node* item : object.items) {
    const auto* const property = js::as<js::Property>(item);
    const std::string_view name = property != nullptr ? js::key_of(*property) : "";
    if (!is_option_name(name)) continue;
    ++known;
    const js::Node* const value = js::without_casts(property->value);
    const bool is_function = js::as<js::Function>(value) != nullptr;
    const bool is_table = js::is(value, js::Kind::object);
    const bool is_sure = ((name == "methods" || name == "computed" || name == "watch") && is_table) ||
                         (name == "mixins" && js::is(value, js::Kind::array)) ||
                         (name == "functional" && js::is_boolean(value, true)) ||
                         ((name == "beforeDestroy" || name == "beforeCreate") && is_function);
    has_sure_sign |= is_sure;
    signs += is_sure || is_function || name == "props" || name == "template" || name == "components" ? 1 : 0;
  }
  const bool renders_as_vue2 = known >= 2 && takes_only_h(js::property_value(&object, "render"));
  if (known * 2 <= object.items.size()) return renders_as_vue2 ? Likeness::some : Likeness::none;
  if (has_sure_sign && known == object.items.size()) return Likeness::unmistakable;
  return has_sure_sign || renders_as_vue2 || signs >= 2 ? Likeness::some : Likeness::none;
}

class DefinitionFinder {
 public:
  DefinitionFinder(const Module& module, Evaluator& evaluator)
      : module_(module), scopes_(module.scopes()), evaluator_(evaluator) {}

  List<Definition> find(const List<UsedDefinition>& used, Arena& arena) {
    const Binding* const exported = module_.exports.find("default");
    if (exported != nullptr && module_.document->blocks() != nullptr)
      add(evaluator_.follow(module_, *exported), {.is_default_export = true});
    add_parts();
    for (const js::Node* node :
         scopes_.nodes_of<js::Kind::object, js::Kind::class_expression, js::Kind::class_declaration, js::Kind::call,
                          js::Kind::new_expression, js::Kind::import_call>()) {
      if (const auto* call = js::as<js::Call>(node)) read_call(*call);
      if (const auto* type = js::as<js::Class>(node); type != nullptr && is_class_component(*type)) add(at(type), {});
      if (node->kind == js::Kind::object) read_object(*js::as<js::Collection>(node), used);
      add_parts();
    }
    List<Definition> definitions;
    for (const auto& entry : found_) definitions.push_back(arena, entry.second);
    return definitions;
  }

 private:
  Value at(const js::Node* node) const { return Value::of(module_, node); }

  static const js::Node* component_decorator(const js::Class& type) {
    for (const js::Node* decorator : type.decorators) {
      const auto* const call = js::as<js::Call>(decorator);
      const std::string_view name = js::name_of(call != nullptr ? call->callee : decorator);
      if (name == "Component" || name == "Options") return decorator;
    }
    return nullptr;
  }

  // Angular has a `@Component` too, but its classes extend nothing.
  bool is_class_component(const js::Class& type) {
    return type.base != nullptr && (component_decorator(type) != nullptr || is_vue_constructor(at(&type), evaluator_));
  }

  // The role that a call gives to its last argument, if that is a definition.
  std::optional<Role> role_given_by(const js::Call& call) {
    const std::string_view method = js::member_name(call.callee);
    if (call.kind == js::Kind::new_expression)
      return is_vue_constructor(at(call.callee), evaluator_) ? std::optional(Role::root) : std::nullopt;
    if (method == "extend" || method == "mixin" || (method == "component" && call.arguments.size() == 2)) {
      const js::Node* const owner = js::owner_of(call.callee);
      if (js::name_of(owner) != "app" && !is_vue_constructor(at(owner), evaluator_)) return std::nullopt;
      return method == "mixin" ? Role::mixin : Role::component;
    }
    const std::string_view function = method.empty() ? js::name_of(call.callee) : method;
    if (function == "createApp" && call.arguments.size() == 1 && vue_api(evaluator_.evaluate(at(call.callee))))
      return Role::root;
    const bool defines =
        function == "defineComponent" || function == "defineNuxtComponent" || function == "defineOptions";
    return defines ? std::optional(Role::component) : std::nullopt;
  }

  void read_call(const js::Call& call) {
    if (call.arguments.empty()) return;
    if (const std::optional<Role> role = role_given_by(call)) add(at(call.arguments.back()), {.role = *role});
  }

  void read_object(const js::Collection& object, const List<UsedDefinition>& used) {
    const UsedDefinition* const use = std::partition_point(
        used.begin(), used.end(), [&](const UsedDefinition& each) { return each.offset < object.span.begin; });
    if (use != used.end() && use->offset == object.span.begin) return add(at(&object), {.role = use->role});
    if (js::find_property(&object, "path") != nullptr) add(at(js::property_value(&object, "component")), {});
    const Likeness likeness = likeness_to_options(object);
    if (likeness == Likeness::none || is_table_of_a_definition(object)) return;
    add(at(&object), {.is_certain = likeness == Likeness::unmistakable});
  }

  // Such as `methods: { data() {}, render() {} }`, or the options in a class's decorator.
  bool is_table_of_a_definition(const js::Node& object) const {
    const js::Node* const user = scopes_.user(&object);
    const js::Node* const holder = scopes_.parent(user);
    if (js::as<js::Class>(holder) != nullptr) return js::is(user, js::Kind::call);
    return js::is(user, js::Kind::property) && is_option_name(js::key_of(*js::as<js::Property>(user)));
  }

  // `Vue.extend({})` and the like stand for their options.
  Value unwrapped(const Value& value, bool is_default_export) {
    constexpr int most_wrappers = 4;
    Value found = evaluator_.locate(value);
    for (int count = 0; count < most_wrappers && found.module == &module_ && js::as<js::Call>(found.node) != nullptr;
         ++count) {
      const js::Call& call = *js::as<js::Call>(found.node);
      const bool wraps =
          !call.arguments.empty() &&
          (role_given_by(call) || (is_default_export && js::is(call.arguments.back(), js::Kind::object)));
      found = evaluator_.locate(wraps ? at(call.arguments.back()) : evaluator_.returned(at(call.callee)));
    }
    return found;
  }

  void add(const Value& value, Definition definition) {
    const Value found = unwrapped(value, definition.is_default_export);
    const auto* const type = js::as<js::Class>(found.node);
    if (found.module != &module_ || (type == nullptr && !js::is(found.node, js::Kind::object))) return;
    definition.node = found.node;
    definition.options = found;
    if (type != nullptr) {
      const auto* const decorator = js::as<js::Call>(component_decorator(*type));
      const bool has_options = decorator != nullptr && !decorator->arguments.empty();
      definition.options = has_options ? evaluator_.evaluate(at(decorator->arguments.front())) : Value{};
    }
    const auto [entry, is_new] = found_.try_emplace(found.node->span.begin, definition);
    Definition& known = entry->second;
    if (is_new || (definition.is_certain && !known.is_certain)) pending_.push_back(&known);
    if (known.role == Role::component && !known.is_default_export) known.role = definition.role;
    known.is_certain |= definition.is_certain;
  }

  // The mixins, bases and local components of what was just found.
  void add_parts() {
    while (!pending_.empty()) {
      const Definition outer = *pending_.back();
      pending_.pop_back();
      for (const Entry& option : evaluator_.entries(outer.options).items) {
        const Definition inner{.role = option.name == "components" ? Role::component : Role::mixin,
                               .is_certain = outer.is_certain};
        if (option.name == "extends") add(option.value, inner);
        if (option.name != "mixins" && option.name != "components") continue;
        for (const Entry& part : evaluator_.entries(option.value).items) {
          if (!is_import(part.value)) add(part.value, inner);
        }
      }
    }
  }

  // What is imported is defined elsewhere, and finding out where would only cost time.
  bool is_import(const Value& value) const {
    const js::Declaration* const declaration = value.module == &module_ ? scopes_.declaration_of(value.node) : nullptr;
    return declaration != nullptr && declaration->kind == js::DeclarationKind::import;
  }

  const Module& module_;
  const js::Scopes& scopes_;
  Evaluator& evaluator_;
  std::map<std::uint32_t, Definition> found_;  // By offset.
  std::vector<const Definition*> pending_;
};

}  // namespace

List<Definition> find_definitions(const Module& module, const List<UsedDefinition>& used, Evaluator& evaluator,
                                  Arena& arena) {
  return DefinitionFinder(module, evaluator).find(used, arena);
}

}  // namespace vtc::project
