#include "analysis/project/script/script.h"

#include <algorithm>

#include "analysis/project/script/option_names.h"
#include "analysis/project/script/vue_values.h"
#include "common/js/query.h"

namespace vtc::project {
namespace {

constexpr int longest_way_to_instance = 16;

// These run before there is an instance, or never get one.
bool runs_without_instance(std::string_view option) {
  return option == "setup" || option == "beforeRouteEnter" || option == "asyncData" || option == "middleware" ||
         option == "validate";
}

bool holds_methods(std::string_view option) {
  return option == "methods" || option == "computed" || option == "watch" || option == "props";
}

// These call back with the instance as `this`.
bool binds_callback(std::string_view method) {
  return method == "$nextTick" || method == "$watch" || method == "$on" || method == "$once";
}

}  // namespace

Script::Script(const Module& module, const List<UsedDefinition>& used, Evaluator& evaluator, Arena& arena)
    : module_(&module), evaluator_(&evaluator), definitions_(find_definitions(module, used, evaluator, arena)) {
  for (const Definition& definition : definitions_) read_methods(definition);
}

void Script::read_methods(const Definition& definition) {
  const bool is_functional = js::is_boolean(js::property_value(definition.options.node, "functional"), true);
  for (const Entry& option : evaluator_->entries(definition.options).items) {
    if (option.name == "components" || option.name == "mixins" || option.name == "extends") continue;
    const Method method{&definition, option.name, !is_functional && !runs_without_instance(option.name)};
    if (!holds_methods(option.name)) {
      // A plugin calls the functions in an option of its own, such as `apollo` or `sockets`, on the instance.
      const bool is_plain_table = is_option_name(option.name) && js::is(option.value.node, js::Kind::object);
      if (!is_plain_table) add_method(option.value, method, 0);
      continue;
    }
    for (const Entry& member : evaluator_->entries(option.value).items) add_method(member.value, method, 0);
  }
  if (!definition.is_class()) return;
  for (const js::Node* node : js::as<js::Class>(definition.node)->members) {
    const auto* const member = js::as<js::Property>(node);
    if (member == nullptr || member->is_static) continue;
    const Method method{&definition, js::key_of(*member), !runs_without_instance(js::key_of(*member))};
    methods_.emplace(member->role == js::PropertyRole::value ? node : member->value, method);
  }
}

// Functions lie in accessors, watchers and props, in lists of those, and in wrappers such as `debounce`.
void Script::add_method(const Value& value, const Method& method, int depth) {
  constexpr int deepest = 3;
  if (value.module != module_ || depth > deepest) return;
  const js::Declaration* const name = scopes().declaration_of(value.node);
  if (name != nullptr && name->kind == js::DeclarationKind::import) return;
  const Value found = evaluator_->locate(value);
  if (found.module != module_) return;
  if (js::as<js::Function>(found.node) != nullptr) {
    methods_.emplace(found.node, method);
  } else if (js::is(found.node, js::Kind::call)) {
    for (const js::Node* argument : js::as<js::Call>(found.node)->arguments)
      add_method(at(argument), method, depth + 1);
  }
  for (const js::Node* item : js::items_of(found.node)) {
    const auto* const property = js::as<js::Property>(item);
    if (property == nullptr || js::key_of(*property) != "validator")
      add_method(at(property != nullptr ? property->value : item), method, depth + 1);
  }
}

const Definition* Script::definition_around(const js::Node* node) const {
  if (node == nullptr) return nullptr;
  const Definition* after = std::partition_point(definitions_.begin(), definitions_.end(), [&](const Definition& each) {
    return each.node->span.begin <= node->span.begin;
  });
  if (after == definitions_.begin()) return nullptr;
  if (after[-1].node->span.contains(node->span)) return after - 1;
  for (const js::Node* outer = scopes().parent(after[-1].node); outer != nullptr; outer = scopes().parent(outer)) {
    after = std::partition_point(definitions_.begin(), definitions_.end(),
                                 [&](const Definition& each) { return each.node->span.begin < outer->span.begin; });
    if (after != definitions_.end() && after->node == outer && outer->span.contains(node->span)) return after;
  }
  return nullptr;
}

const Definition* Script::own_definition() const {
  const Definition* const found =
      std::find_if(definitions_.begin(), definitions_.end(), [this](const Definition& each) {
        return own_options_ != nullptr ? each.options.node == own_options_ : each.is_default_export;
      });
  return found != definitions_.end() ? found : nullptr;
}

std::optional<std::string_view> Script::vue_api(const js::Node* node) const { return project::vue_api(evaluate(node)); }

Instance Script::instance(const js::Node* node) const { return instance_of(at(node), 0); }

Instance Script::instance_of(const Value& value, int depth) const {
  if (depth > longest_way_to_instance) return {};
  const Value found = evaluator_->trace(value);
  if (found.node == nullptr) return {};
  switch (found.node->kind) {
    case js::Kind::this_expression: return found.module == module_ ? instance_of_this(found.node, depth) : Instance{};
    case js::Kind::identifier: return found.module == module_ ? instance_of_parameter(found.node) : Instance{};
    case js::Kind::member: return instance_of_member(found, depth);
    case js::Kind::new_expression:
      if (!is_vue_constructor(found.at(js::as<js::Call>(found.node)->callee), *evaluator_)) return {};
      return {.kind = Instance::Kind::created, .creation = found};
    case js::Kind::call: {
      const js::Node* const callee = js::as<js::Call>(found.node)->callee;
      return js::member_name(callee) == "$mount" ? instance_of(found.at(js::owner_of(callee)), depth + 1) : Instance{};
    }
    default: return {};
  }
}

Instance Script::instance_of_this(const js::Node* node, int depth) const {
  const js::Node* const owner = scopes().this_owner(node);
  if (const auto method = methods_.find(owner); method != methods_.end())
    return method->second.has_instance ? Instance{Instance::Kind::own, method->second.definition} : Instance{};
  if (const Instance given = instance_given_to(owner, depth)) return given;
  // Some other function within a definition, which nothing in sight calls on anything else.
  const Definition* const around = js::as<js::Function>(owner) != nullptr ? definition_around(owner) : nullptr;
  const bool is_method = js::as<js::Property>(scopes().user(owner)) != nullptr;
  return around != nullptr && !is_method ? Instance{Instance::Kind::own, around, {}, true} : Instance{};
}

Instance Script::instance_given_to(const js::Node* function, int depth) const {
  const js::Node* const user = scopes().user(function);
  if (js::is(user, js::Kind::assignment)) {
    const bool is_shared = vue_api(js::owner_of(js::as<js::Binary>(user)->left)) == "prototype";
    return {is_shared ? Instance::Kind::related : Instance::Kind::none};
  }
  // `function () {}.bind(this)`, `this.$nextTick(function () {})` or `list.forEach(function () {}, this)`.
  const bool is_bound = js::member_name(user) == "bind";
  const auto* const call = js::as<js::Call>(is_bound ? scopes().user(user) : user);
  if (call == nullptr || call->arguments.empty()) return {};
  if (is_bound) return instance_of(at(call->arguments.front()), depth + 1);
  if (binds_callback(js::member_name(call->callee))) return instance_of(at(js::owner_of(call->callee)), depth + 1);
  const bool is_given_this = call->arguments.size() == 2 && js::is(call->arguments.back(), js::Kind::this_expression);
  return is_given_this ? instance_of(at(call->arguments.back()), depth + 1) : Instance{};
}

Instance Script::instance_of_member(const Value& access, int depth) const {
  const std::string_view name = js::member_name(access.node);
  const Value owner = access.at(js::owner_of(access.node));
  if (name == "$parent" || name == "$root" || name == "componentInstance" || name == "__vue__")
    return {Instance::Kind::related};
  const Value holder = evaluator_->trace(owner);
  if (js::member_name(holder.node) == "$children" && name.empty()) return {Instance::Kind::related};
  const bool is_in_refs = js::member_name(holder.node) == "$refs" ||
                          (name.empty() && js::member_name(js::owner_of(holder.node)) == "$refs");
  if (is_in_refs) return {Instance::Kind::ref};
  const auto* const call = js::as<js::Call>(holder.node);
  if (name == "proxy" && call != nullptr && js::name_of(call->callee) == "getCurrentInstance")
    return {Instance::Kind::related};
  if (js::as<js::Collection>(holder.node) == nullptr && holder.kind != Value::Kind::module) return {};
  return instance_of(evaluator_->member(holder, name), depth + 1);
}

// Null unless the identifier stands for the first parameter of a method.
const Script::Method* Script::method_with_parameter(const js::Node* identifier) const {
  const js::Declaration* const declaration = scopes().declaration_of(identifier);
  const bool is_parameter = declaration != nullptr && declaration->kind == js::DeclarationKind::parameter;
  const auto* const function = is_parameter ? js::as<js::Function>(declaration->declarer) : nullptr;
  if (function == nullptr || function->parameters.front() != declaration->identifier) return nullptr;
  const auto method = methods_.find(function);
  return method != methods_.end() ? &method->second : nullptr;
}

Instance Script::instance_of_parameter(const js::Node* identifier) const {
  if (const Method* method = method_with_parameter(identifier)) {
    // A setter gets the new value, and a store's mapped function its state.
    const js::Node* const function = scopes().declaration_of(identifier)->declarer;
    const js::Node* const holder = scopes().user(scopes().parent(scopes().user(function)));
    const bool is_getter = method->option == "computed" && js::is(holder, js::Kind::property) &&
                           js::key_of(*js::as<js::Property>(holder)) == "computed";
    return method->option == "data" || is_getter ? Instance{Instance::Kind::own, method->definition} : Instance{};
  }
  // `next(vm => ...)` in `beforeRouteEnter`.
  const js::Declaration* const declaration = scopes().declaration_of(identifier);
  const bool is_parameter = declaration != nullptr && declaration->kind == js::DeclarationKind::parameter;
  const auto* const call = is_parameter ? js::as<js::Call>(scopes().user(declaration->declarer)) : nullptr;
  const js::Declaration* const next = call != nullptr ? scopes().declaration_of(call->callee) : nullptr;
  const auto guard = next != nullptr ? methods_.find(next->declarer) : methods_.end();
  if (guard == methods_.end() || guard->second.option != "beforeRouteEnter") return {};
  return {Instance::Kind::own, guard->second.definition};
}

bool Script::is_create_element(const js::Node* node) const {
  const Value found = evaluator_->trace(at(node));
  if (found.module != module_) return false;
  if (js::member_name(found.node) == "$createElement") return static_cast<bool>(instance(js::owner_of(found.node)));
  const Method* const method = method_with_parameter(found.node);
  return method != nullptr && method->option == "render";
}

}  // namespace vtc::project
