#include "analysis/project/script/object_keys.h"

#include "analysis/project/script/module.h"
#include "common/js/query.h"

namespace vtc::project {
namespace {

constexpr std::size_t most_key_steps = 128;

bool add_items(const js::Node& collection, Keys& keys, List<const js::Node*>& pending, Arena& arena) {
  if (js::items_of(&collection).size() > most_key_steps) return false;
  for (const js::Node* item : js::items_of(&collection)) {
    const auto* const property = js::as<js::Property>(item);
    if (property == nullptr) {
      pending.push_back(arena, js::is(item, js::Kind::spread) ? js::as<js::Wrapper>(item)->argument : item);
    } else if (js::key_of(*property).empty()) {
      return false;
    } else {
      keys.push_back(arena, js::key_of(*property));
    }
  }
  return true;
}

// A variable that is given one value, and is only returned, spread or used by named keys.
bool follow_variable(const js::Node& node, const js::Scopes& scopes, Keys& keys, List<const js::Node*>& pending,
                     Arena& arena) {
  const js::Declaration* const variable = scopes.declaration_of(&node);
  if (variable == nullptr || variable->only_value == nullptr || variable->is_exported ||
      variable->references.size() > most_key_steps)
    return false;
  for (const js::Node* use : variable->references) {
    const js::Node* const user = scopes.user(use);
    if (use == &node || js::is(user, js::Kind::return_statement) || js::is(user, js::Kind::spread)) continue;
    if (js::member_name(user).empty() || js::is(scopes.user(user), js::Kind::call)) return false;
    keys.push_back(arena, js::member_name(user));
  }
  pending.push_back(arena, variable->only_value);
  return true;
}

bool follow_results(const js::Function& function, const js::Scopes& scopes, List<const js::Node*>& pending,
                    Arena& arena) {
  if (function.body == nullptr || function.is_async) return false;
  if (function.body->kind != js::Kind::block) pending.push_back(arena, function.body);
  for (const js::Node* inner : scopes.nodes_in(function.body)) {
    if (inner->kind == js::Kind::return_statement && scopes.function_around(inner) == &function)
      pending.push_back(arena, js::as<js::Wrapper>(inner)->argument);
  }
  return true;
}

}  // namespace

std::optional<Keys> keys_of(const js::Node* value, const KeyFollower& follow, Arena& arena) {
  if (value == nullptr) return std::nullopt;
  Keys keys;
  List<const js::Node*> pending(arena, {value});
  for (std::size_t step = 0; !pending.empty(); ++step) {
    if (step == most_key_steps || keys.size() > most_key_steps) return std::nullopt;
    const js::Node* const node = js::without_casts(pending.back());
    pending.pop_back();
    if (node == nullptr || node->kind == js::Kind::null || node->kind == js::Kind::boolean ||
        js::name_of(node) == "undefined")
      continue;
    const auto* const binary = js::as<js::Binary>(node);
    if (const auto text = js::string_of(node)) {
      if (!text->empty()) keys.push_back(arena, *text);
    } else if (const auto* const choice = js::as<js::Conditional>(node)) {
      pending.append(arena, {arena, {choice->consequent, choice->alternate}});
    } else if (binary != nullptr && js::is_logical(binary->op)) {
      pending.push_back(arena, binary->right);
      if (binary->op != js::Token::logical_and) pending.push_back(arena, binary->left);
    } else if (node->kind == js::Kind::object || node->kind == js::Kind::array ? !add_items(*node, keys, pending, arena)
                                                                               : !follow(*node, keys, pending)) {
      return std::nullopt;
    }
  }
  return keys;
}

std::optional<Keys> keys_in_script(const Value& value, Arena& arena) {
  const js::Scopes& scopes = value.module->scopes();
  // Data that starts out empty is there to be filled.
  if (value.node->kind != js::Kind::object && value.node->kind != js::Kind::identifier &&
      js::as<js::Function>(value.node) == nullptr)
    return std::nullopt;
  const auto follow = [&](const js::Node& node, Keys& keys, List<const js::Node*>& pending) {
    const auto* const function = &node == value.node ? js::as<js::Function>(&node) : nullptr;
    return function != nullptr ? follow_results(*function, scopes, pending, arena)
                               : follow_variable(node, scopes, keys, pending, arena);
  };
  const std::optional<Keys> keys = keys_of(value.node, follow, arena);
  return keys && !keys->empty() ? keys : std::nullopt;
}

}  // namespace vtc::project
