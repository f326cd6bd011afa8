#include "optimize/rewrites/forced_renders.h"

#include <algorithm>

#include "common/js/query.h"
#include "compilers/v3/render_tree.h"
#include "migration/audit/facts/child.h"
#include "optimize/facts/held_values.h"
#include "optimize/facts/methods.h"

namespace vtc::optimize {
namespace {

bool is_compared_by_vue3(const Proposer& proposer, const Element& tag, std::string_view prop) {
  const explain::Vue3Verdict& verdict = proposer.verdicts(tag).v3;
  return (verdict.patch_flag > 0 && (verdict.patch_flag & v3::patch_flag::full_props) != 0) ||
         std::find(verdict.dynamic_props.begin(), verdict.dynamic_props.end(), prop) != verdict.dynamic_props.end();
}

// Vue 2 keeps a scoped slot only if it is always there, and no variable or slot of the parent's can reach it.
bool has_unstable_slots(const Proposer& proposer, const Element& tag) {
  if (tag.loop != nullptr || is_repeated_from_above(tag) || contains(proposer.context.text(tag.content()), "<slot"))
    return true;
  return std::any_of(tag.children.begin(), tag.children.end(), [](const source::Node* node) {
    const Element* const slot = source::as_element(node);
    return slot != nullptr && (slot->branch != nullptr || slot->loop != nullptr ||
                               (slot->v_slot != nullptr && slot->v_slot->dynamic_argument != nullptr));
  });
}

// `slice` and `concat` are left out, since a string has them too.
bool makes_new_list(const js::Node* value) {
  const auto* const call = js::as<js::Call>(value);
  const std::string_view method = call != nullptr ? js::member_name(call->callee) : "";
  return call != nullptr && built_in(*call) != BuiltIn::unknown &&
         (method == "filter" || method == "map" || method == "keys" || method == "values" || method == "entries");
}

bool is_new(const js::Node* node) {
  const js::Node* const value = js::without_casts(node);
  return js::is(value, js::Kind::object) || js::is(value, js::Kind::array) || js::as<js::Function>(value) != nullptr ||
         makes_new_list(value);
}

bool is_prop(const Attribute& attribute) {
  const std::string_view name = attribute.target();
  return !name.empty() && name != "class" && name != "style" && name != "key" && name != "ref" && name != "is";
}

}  // namespace

bool makes_new_value(const Attribute& attribute) { return is_prop(attribute) && is_new(attribute.value_syntax()); }

bool may_make_new_value(const Proposer& proposer, const Attribute& attribute) {
  if (!is_prop(attribute)) return false;
  const ComponentCode& code = proposer.state.code;
  const js::Node* const value = js::without_casts(attribute.value_syntax());
  if (const auto* const choice = js::as<js::Conditional>(value))
    return is_new(choice->consequent) || is_new(choice->alternate);
  if (const auto* const fallback = js::as<js::Binary>(value))
    return js::is_logical(fallback->op) && is_new(fallback->right);
  const auto* const call = js::as<js::Call>(value);
  const Value function = call != nullptr ? function_of(js::name_of(call->callee), code) : Value{};
  if (function.node == nullptr) return false;
  const js::Scopes& scopes = function.module->scopes();
  const auto nodes = scopes.nodes_in(function.node);
  const auto returns_new = [&](const js::Node* node) {
    return js::is(node, js::Kind::return_statement) && scopes.function_around(node) == function.node &&
           is_new(js::as<js::Wrapper>(node)->argument);
  };
  return is_new(js::as<js::Function>(function.node)->body) || std::any_of(nodes.begin(), nodes.end(), returns_new);
}

bool makes_new_value_on_vue3(const Proposer& proposer, const Attribute& attribute) {
  return makes_new_value(attribute) && !attribute.expression->references.empty() &&
         is_compared_by_vue3(proposer, *attribute.element, attribute.target());
}

bool makes_new_listener(const Proposer& proposer, const Attribute& attribute, const project::Component* child) {
  if (attribute.event().empty() || attribute.expression == nullptr || js::is_path(attribute.value_syntax()))
    return false;
  const std::string_view prop = audit::listener_prop(attribute.event(), proposer.arena);
  const List<std::string_view>& cached = proposer.verdicts(*attribute.element).v3.cached_handlers;
  return is_compared_by_vue3(proposer, *attribute.element, prop) &&
         std::find(cached.begin(), cached.end(), prop) == cached.end() &&
         (child == nullptr || child->has_prop(prop) ||
          !audit::declares_event(*child, attribute.event(), proposer.arena));
}

bool is_forced_on_vue2(const Proposer& proposer, const Element& tag, const project::Component* child) {
  if (child != nullptr && (child->is_functional || child->reads_attrs || child->reads_listeners)) return true;
  const auto is_loose = [](const source::Node* node) {
    const Element* const element = source::as_element(node);
    return source::is_content(node) &&
           (element == nullptr || (element->v_slot == nullptr && element->slot_scope == nullptr));
  };
  if (tag.v_slot == nullptr && std::any_of(tag.children.begin(), tag.children.end(), is_loose)) return true;
  return std::any_of(tag.children.begin(), tag.children.end(), source::is_content) && has_unstable_slots(proposer, tag);
}

bool is_forced_on_vue3(const Proposer& proposer, const Element& tag) {
  const int flag = proposer.verdicts(tag).v3.patch_flag;
  const Attribute* const style = tag.find("style");
  const bool makes_new_style = style != nullptr && style->expression != nullptr &&
                               !js::is_path(style->value_syntax()) && !style->expression->references.empty();
  return (flag > 0 && (flag & v3::patch_flag::dynamic_slots) != 0) || tag.find(Directive::show) != nullptr ||
         tag.find(Directive::custom) != nullptr || makes_new_style ||
         (tag.parent != nullptr && tag.parent->renders("transition-group"));
}

}  // namespace vtc::optimize
