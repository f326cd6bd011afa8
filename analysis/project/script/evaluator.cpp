#include "analysis/project/script/evaluator.h"

#include <algorithm>
#include <tuple>

#include "analysis/project/script/vue_values.h"
#include "common/base/paths.h"
#include "common/base/restore.h"
#include "common/js/query.h"

namespace vtc::project {
namespace {

constexpr int deepest_evaluation = 32;

bool is_global_object(std::string_view name) { return name == "window" || name == "globalThis"; }

constexpr Value vue_package{.kind = Value::Kind::library, .file = "vue"};

}  // namespace

bool Evaluator::spend(std::size_t steps) {
  steps_left_ -= std::min(steps, steps_left_);
  return steps_left_ > 0 && depth_ < deepest_evaluation;
}

const Module& Evaluator::load(std::string_view path) {
  const Module& module = modules_->load(path);
  if (module.document->refusal() || !module.document->scripts().unread().empty()) unread_file_ = module.path;
  return module;
}

Value Evaluator::follow_steps(Value value, bool reads_members) {
  const Restore nested(depth_, depth_ + 1);
  for (int link = 0; link < deepest_evaluation && spend(); ++link) {
    if (value.kind != Value::Kind::syntax) return value;
    value.node = js::without_casts(value.node);
    if (value.node->kind == js::Kind::member && !reads_members) return value;
    Value next = step(value);
    if (next.node == value.node) return value;
    // A name that is taken out of an instance, as in `const { $refs } = this`, leads nowhere but is still a name.
    if (next.kind == Value::Kind::unknown && !reads_members) return value;
    if (next.file.empty() && next.kind == Value::Kind::syntax)
      std::tie(next.file, next.exported) = std::pair(value.file, value.exported);
    value = next;
  }
  return {};
}

Value Evaluator::evaluate(const Value& value) {
  const Value located = locate(value);
  if (located.kind != Value::Kind::component_file) return located;
  const Restore nested(depth_, depth_ + 1);
  const Module& module = load(located.file);
  const Binding* const definition = module.exports.find("default");
  return definition != nullptr ? evaluate(follow(module, *definition)) : Value{};
}

// Gives `value` back if it leads no further.
Value Evaluator::step(const Value& value) {
  const js::Node* const node = value.node;
  if (node->kind == js::Kind::identifier) return step_from_name(value);
  if (node->kind == js::Kind::member) {
    if (js::member_name(node) == "Vue" && is_global_object(js::name_of(js::owner_of(node)))) return vue_package;
    return member(value.at(js::owner_of(node)), js::member_name(node));
  }
  if (node->kind == js::Kind::assignment && js::as<js::Binary>(node)->op == js::Token::assign)
    return value.at(js::as<js::Binary>(node)->right);
  if (node->kind == js::Kind::await) return value.at(js::as<js::Wrapper>(node)->argument);
  if (const auto request = requested_module(node)) return imported(*value.module, *request);
  const auto* const call = js::as<js::Call>(node);
  const bool is_frozen = call != nullptr && js::member_name(call->callee) == "freeze" && call->arguments.size() == 1;
  return is_frozen ? value.at(call->arguments.front()) : value;
}

Value Evaluator::step_from_name(const Value& value) {
  const Module& module = *value.module;
  const js::Scopes& scopes = module.scopes();
  const std::string_view name = js::name_of(value.node);
  const js::Declaration* declaration = scopes.declaration_of(value.node);
  // A template gets at the top level, directly or through a member of the same name.
  if (declaration == nullptr && !scopes.holds(value.node) && scopes.top_level().contains(name))
    declaration = *scopes.top_level().find(name);
  if (declaration == nullptr) return name == "Vue" ? vue_package : value;
  if (receives_vue(*declaration, scopes)) return {.kind = Value::Kind::library, .file = "vue", .is_parameter = true};

  const Binding binding = binding_of(*declaration);
  if (binding.node != nullptr || !binding.request.empty()) return follow(module, binding);
  const auto* const declarator = js::as<js::Declarator>(declaration->declarer);
  if (declarator == nullptr) return value;
  // TypeScript's `declare const Vue`.
  if (declarator->value == nullptr && declaration->assignments == 0 && name == "Vue") return vue_package;
  const bool is_destructured = declarator->target != declaration->identifier && declaration->assignments == 0;
  return is_destructured ? destructured(module, declaration->identifier) : value;
}

// What a part of an object pattern takes from the declaration's value.
Value Evaluator::destructured(const Module& module, const js::Node* target) {
  const js::Node* const holder = module.scopes().parent(target);
  if (const auto* declarator = js::as<js::Declarator>(holder)) return Value::of(module, declarator->value);
  const auto* const property = js::as<js::Property>(holder);
  if (property == nullptr) return {};
  return member(destructured(module, module.scopes().parent(property)), js::key_of(*property));
}

Value Evaluator::follow(const Module& module, const Binding& binding) {
  if (binding.request.empty()) return Value::of(module, binding.node);
  const Value source = imported(module, binding.request);
  return binding.imported == "*" ? source : member(source, binding.imported);
}

Value Evaluator::imported(const Module& importer, std::string_view request) {
  const ModuleCache::Import target = modules_->resolve(request, importer);
  if (!target.file.empty()) return {.kind = Value::Kind::module, .file = target.file};
  return target.is_library ? Value{.kind = Value::Kind::library, .file = request} : Value{};
}

Value Evaluator::exported(std::string_view file, std::string_view name) {
  if (name == "default" && has_extension(file, "vue")) return {.kind = Value::Kind::component_file, .file = file};
  if (name == "default" && has_extension(file, "json")) return {.kind = Value::Kind::module, .file = file};
  const Restore nested(depth_, depth_ + 1);
  if (!spend()) return {};
  const Module& module = load(file);
  if (const Binding* binding = module.exports.find(name)) {
    Value value = follow(module, *binding);
    if (value.file.empty() && value.kind != Value::Kind::library)
      std::tie(value.file, value.exported) = std::pair(module.path, name);
    return value;
  }
  if (module.is_commonjs) return member(exported(file, "default"), name);

  const ModuleCache::Reexports& reexports = modules_->reexports(module);
  if (const std::string_view* source = reexports.files.find(name)) return exported(*source, name);
  return {.kind = reexports.includes_library ? Value::Kind::library : Value::Kind::unknown};
}

Value Evaluator::member(const Value& owner, std::string_view name) {
  if (name.empty()) return {};
  const Value object = evaluate(owner);
  if (object.kind == Value::Kind::library) {
    Value inner = object;
    if (name != "default")
      inner.exported = object.exported.empty() ? name : arena_->concat({object.exported, ".", name});
    return inner;
  }
  if (object.kind == Value::Kind::module) return exported(object.file, name);
  spend(js::items_of(object.node).size());
  return object.at(js::property_value(object.node, name));
}

Entries Evaluator::entries(const Value& collection) {
  Entries found;
  add_entries(collection, found);
  return found;
}

void Evaluator::add_entries(const Value& collection, Entries& entries) {
  const Restore nested(depth_, depth_ + 1);
  const Value value = evaluate(collection);
  if (value.kind == Value::Kind::module && !has_extension(value.file, "json"))
    return add_exports(load(value.file), entries);
  const js::Nodes items = js::items_of(value.node);
  if (js::as<js::Collection>(value.node) == nullptr || !spend(items.size() + entries.sources.size())) {
    entries.is_complete = false;
    return;
  }
  if (std::find(entries.sources.begin(), entries.sources.end(), value.node) != entries.sources.end()) return;
  entries.sources.push_back(*arena_, value.node);
  for (const js::Node* item : items) {
    if (js::is(item, js::Kind::spread)) {
      add_entries(value.at(js::as<js::Wrapper>(item)->argument), entries);
    } else if (const auto* property = js::as<js::Property>(item)) {
      const std::string_view name = property->computed
                                        ? js::string_of(evaluate(value.at(property->key)).node).value_or("")
                                        : js::key_of(*property);
      entries.is_complete &= !name.empty();
      if (!name.empty()) entries.items.push_back(*arena_, {name, value.at(property->value), property});
    } else if (item != nullptr) {
      entries.items.push_back(*arena_, {{}, value.at(item)});
    }
  }
}

void Evaluator::add_exports(const Module& module, Entries& entries) {
  if (module.is_commonjs) return add_entries(exported(module.path, "default"), entries);
  const ModuleCache::Reexports& reexports = modules_->reexports(module);
  if (!spend(module.exports.size() + reexports.files.size())) return;
  entries.is_complete &= !reexports.includes_library;
  for (const auto& entry : reexports.files)
    entries.items.push_back(*arena_, {entry.name, exported(entry.value, entry.name)});
  for (const auto& entry : module.exports)
    entries.items.push_back(*arena_, {entry.name, exported(module.path, entry.name)});
}

Value Evaluator::returned(const Value& function) {
  const Value value = evaluate(function);
  const auto* const syntax = js::as<js::Function>(value.node);
  if (syntax == nullptr) return {};
  const auto* const body = js::as<js::Block>(syntax->body);
  if (body == nullptr) return value.at(syntax->body);

  const js::Node* result = nullptr;
  for (const js::Node* statement : body->statements) {
    if (statement->kind == js::Kind::return_statement) result = js::as<js::Wrapper>(statement)->argument;
  }
  const js::Declaration* const local = value.module->scopes().declaration_of(result);
  return value.at(local != nullptr && local->only_value != nullptr ? local->only_value : result);
}

}  // namespace vtc::project
