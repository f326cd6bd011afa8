#include <algorithm>
#include "analysis/project/script/component_reader.h"
#include "analysis/project/script/object_keys.h"
#include "common/base/text.h"
#include "common/js/query.h"

namespace vtc::project {
namespace {

Holds holds_of_constructor(std::string_view name) {
  if (name == "Boolean") return Holds::boolean;
  if (name == "Number") return Holds::number;
  if (name == "String") return Holds::string;
  if (name == "Map" || name == "Set") return Holds::collection;
  return name.empty() ? Holds::unknown : Holds::other;
}

Holds holds_of_operator(js::Token op) {
  const bool compares = (op >= js::Token::equal && op <= js::Token::greater_equal) || op == js::Token::kw_in ||
                        op == js::Token::kw_instanceof;
  return compares || op == js::Token::bang ? Holds::boolean : Holds::unknown;
}

Holds holds_of_expression(const js::Node* node) {
  node = js::without_casts(node);
  if (node == nullptr) return Holds::unknown;
  switch (node->kind) {
    case js::Kind::boolean: return Holds::boolean;
    case js::Kind::number: return Holds::number;
    case js::Kind::string:
    case js::Kind::template_literal: return Holds::string;
    case js::Kind::null: return Holds::nullish;
    case js::Kind::identifier: return js::name_of(node) == "undefined" ? Holds::nullish : Holds::unknown;
    case js::Kind::array:
    case js::Kind::object: return Holds::other;
    case js::Kind::new_expression: return holds_of_constructor(js::name_of(js::as<js::Call>(node)->callee));
    case js::Kind::unary: return holds_of_operator(js::as<js::Unary>(node)->op);
    case js::Kind::binary: return holds_of_operator(js::as<js::Binary>(node)->op);
    default: return Holds::unknown;
  }
}

// The list or object of names in a store helper such as `...mapGetters('cart', ['total'])`.
const js::Node* mapped_names(const js::Node* node) {
  const auto* const call = js::as<js::Call>(node);
  if (call == nullptr || call->arguments.empty()) return nullptr;
  return js::name_of(call->callee).starts_with("map") || js::member_name(call->callee).starts_with("map")
             ? call->arguments.back()
             : nullptr;
}

}  // namespace

void ComponentReader::read_props(const Value& props) {
  for (const Entry& prop : entries(props).items) {
    if (prop.value.node == nullptr) continue;
    const Span span = prop.property != nullptr ? prop.property->key->span : prop.value.node->span;
    add_prop(name_of(prop), prop.property != nullptr ? prop.value : Value{},
             reading_.location(*prop.value.module, span));
  }
}

// `options` is a constructor, a list of them, or an object with a `type`.
void ComponentReader::add_prop(std::string_view name, const Value& options, Location place) {
  const js::Node* const syntax = evaluator_.evaluate(options).node;
  const js::Node* const type = js::is(syntax, js::Kind::object) ? js::property_value(syntax, "type") : syntax;
  const js::Node* const fallback = js::property_value(syntax, "default");
  const Holds holds = holds_of_constructor(js::name_of(type));
  const bool has_value =
      fallback != nullptr ? holds_of_expression(fallback) != Holds::nullish : holds == Holds::boolean;
  const bool is_required = js::is_boolean(js::property_value(syntax, "required"), true);
  component_.own_members.at(arena_, camelize(arena_, name)) = {MemberKind::prop, holds, !has_value && !is_required};
  component_.has_props = true;
  if (name == "value") component_.model.value_prop = in_own_file(place);
}

void ComponentReader::read_members(const Value& object, MemberKind kind) {
  const Value value = evaluator_.evaluate(object);
  const auto add_all = [&](const Value& collection, bool has_values) {
    for (const Entry& entry : entries(collection).items)
      add_member(name_of(entry), kind, has_values ? entry.value : Value{});
  };
  if (const js::Node* names = mapped_names(value.node)) return add_all(value.at(names), false);
  if (!js::is(value.node, js::Kind::object)) return add_all(value, false);

  for (const js::Node* item : js::items_of(value.node)) {
    if (const auto* property = js::as<js::Property>(item)) {
      component_.is_fully_known &= !js::key_of(*property).empty();
      add_member(js::key_of(*property), kind, value.at(property->value));
      continue;
    }
    const js::Node* const spread = js::as<js::Wrapper>(item)->argument;
    const js::Node* const names = mapped_names(spread);
    add_all(value.at(names != nullptr ? names : spread), names == nullptr);
  }
}

void ComponentReader::add_member(std::string_view name, MemberKind kind, const Value& value) {
  const js::Node* held = kind == MemberKind::data ? value.node : nullptr;
  if (kind == MemberKind::computed && js::as<js::Function>(value.node) != nullptr) {
    // With more statements, another `return` may give something else.
    const auto* const body = js::as<js::Block>(js::as<js::Function>(value.node)->body);
    if (body == nullptr || body->statements.size() == 1) held = evaluator_.returned(value).node;
  }
  if (name.empty()) return;
  Member& member = component_.own_members.at(arena_, name) = {kind, holds_of_expression(held)};
  const auto* const function = js::as<js::Function>(value.node);
  member.may_take_arguments =
      function == nullptr || !function->parameters.empty() || contains(value.module->text(*function), "arguments");
  // Any user of a mixin may change its data.
  const bool is_shared_data = kind == MemberKind::data && role_ == Definition::Role::mixin;
  if (value.node == nullptr || is_shared_data || (kind == MemberKind::data) == (function != nullptr)) return;
  if (const auto keys = keys_in_script(value, arena_)) {
    auto& kept = *reading_.store.arena().make<List<std::string_view>>(keys->clone(reading_.store.arena()));
    for (std::string_view& key : kept) key = reading_.store.keep(key);
    member.keys = &kept;
  }
}

void ComponentReader::forget_keys(std::string_view name) {
  if (Member* const member = component_.own_members.find(name); member != nullptr && member->kind == MemberKind::data)
    member->keys = nullptr;
}

void ComponentReader::note_data_use(std::string_view name, const Value& use, const js::Node* parent,
                                    const js::Node* grandparent) {
  Member* const member = component_.own_members.find(name);
  if (member == nullptr || member->kind != MemberKind::data) return;
  const auto assignment_to = [](const js::Node* target, const js::Node* user) {
    return js::is(user, js::Kind::assignment) && js::as<js::Binary>(user)->left == target ? js::as<js::Binary>(user)
                                                                                          : nullptr;
  };
  if (const js::Binary* const assignment = assignment_to(use.node, parent)) {
    const Holds given = holds_of_expression(assignment->right);
    member->may_change_type |= given != member->holds && given != Holds::nullish;
  }
  const bool is_access = js::owner_of(parent) == use.node;
  const bool adds_no_key =
      is_access && (assignment_to(parent, grandparent) == nullptr ||
                    (member->keys != nullptr && std::find(member->keys->begin(), member->keys->end(),
                                                          js::member_name(parent)) != member->keys->end()));
  if (!adds_no_key && !js::is(parent, js::Kind::spread)) member->keys = nullptr;
}

}  // namespace vtc::project
