#include "analysis/project/slot_reader.h"

#include <algorithm>

#include "common/js/query.h"

namespace vtc::project {
namespace {

using source::Attribute;
using source::Directive;
using source::Element;

// No real use of a slot lies deeper in one expression or one option.
constexpr int farthest_slot_user = 64;

bool is_callee_of(const js::Node* node, const js::Node* user) {
  return js::is(user, js::Kind::call) && js::without_casts(js::as<js::Call>(user)->callee) == node;
}

// Fills in the name from `$slots.name` or `'name' in $slots`, and says whether `user` is the slot itself.
bool read_slot_name(const js::Node* holder, const js::Node* user, SlotAccess& access) {
  if (const auto* test = js::as<js::Binary>(user); test != nullptr && test->op == js::Token::kw_in) {
    access.name = js::string_of(test->left).value_or(any_slot);
    access.sees_functions = true;
    return false;
  }
  if (js::without_casts(js::owner_of(user)) != holder || js::member_name(user) == "hasOwnProperty") return false;
  if (!js::member_name(user).empty()) access.name = js::member_name(user);
  access.span = user->span;
  return true;
}

bool only_tests_slot(const js::Node* slot, const js::Node* user) {
  if (const auto* choice = js::as<js::Conditional>(user)) return js::without_casts(choice->test) == slot;
  if (const auto* binary = js::as<js::Binary>(user); binary != nullptr && user->kind == js::Kind::binary)
    return binary->op == js::Token::logical_and ? js::without_casts(binary->left) == slot : !js::is_logical(binary->op);
  const auto* const call = js::as<js::Call>(user);
  return js::is(user, js::Kind::unary) || (call != nullptr && js::name_of(call->callee) == "Boolean");
}

bool hands_slot_on(const js::Node* slot, const js::Node* user) {
  return is_callee_of(slot, user) || js::is(user, js::Kind::binary) || js::is(user, js::Kind::conditional) ||
         js::is(user, js::Kind::array) || js::is(user, js::Kind::spread);
}

bool renders_slot(const js::Node* user) {
  const auto* const call = js::as<js::Call>(user);
  if (call == nullptr) return js::is(user, js::Kind::jsx_element);
  const std::string_view callee = js::name_of(call->callee);
  return callee == "h" || callee == "createElement" || js::member_name(call->callee) == "$createElement";
}

bool returns_slot(const js::Node* user) {
  return js::is(user, js::Kind::return_statement) || js::is(user, js::Kind::arrow);
}

// Follows the slot's value out of its expression.
SlotReading reading_of_slot(const js::Node* slot, bool is_in_render, const js::Scopes& scopes) {
  bool has_alternative = false;
  for (int step = 0; step < farthest_slot_user; ++step) {
    const js::Node* const user = scopes.user(slot);
    if (renders_slot(user) || (returns_slot(user) && is_in_render)) return {.may_test = has_alternative};
    if (only_tests_slot(slot, user) || returns_slot(user)) return {.may_test = true};
    if (!hands_slot_on(slot, user)) break;
    has_alternative |= js::is(user, js::Kind::binary) && js::without_casts(js::as<js::Binary>(user)->left) == slot;
    slot = user;
  }
  return {.may_test = true, .needs_nodes = true};
}

// The innermost option around the node that runs once Vue 2 has all slots in `$slots`; empty if there is none.
std::string_view option_with_all_slots(const js::Node* node, const js::Scopes& scopes) {
  for (int step = 0; node != nullptr && step < farthest_slot_user; ++step, node = scopes.parent(node)) {
    const auto* const option = js::as<js::Property>(node);
    if (option == nullptr) continue;
    const std::string_view name = option->role == js::PropertyRole::getter ? "computed" : js::key_of(*option);
    if (name == "render" || name == "computed" || name == "created" || name == "mounted" || name == "updated")
      return name;
  }
  return {};
}

void read_forwarding(const Element& outlet, SlotUse& use, Store& store) {
  const Element* picker = &outlet;
  const Element* receiver = outlet.parent;
  for (; receiver != nullptr && !receiver->is_native() && !receiver->is_component(); receiver = receiver->parent) {
    if (receiver->picks_slot()) picker = receiver;
  }
  if (receiver == nullptr || !receiver->is_component() || receiver->renders_only_its_child()) return;
  const std::string_view name = picked_slot(receiver->v_slot != nullptr ? *receiver : *picker);
  const bool differs = use.is_forwarded && (use.forwarded_to != receiver->rendered_tag() || use.forwarded_as != name);
  use.is_forwarded = true;
  use.forwarded_to = differs ? "" : store.keep(receiver->rendered_tag());
  use.forwarded_as = store.keep(name);
}

bool always_renders(const source::Node* node) {
  const Element* const element = source::as_element(node);
  if (element == nullptr) return source::is_content(node);
  const bool is_optional = element->branch != nullptr && element->branch->directive != Directive::v_else;
  return !is_optional && element->loop == nullptr && !element->is_slot_outlet() && !element->is_template();
}

}  // namespace

std::string_view picked_slot(const Element& content) {
  if (content.slot != nullptr) {
    return !content.slot->is_static() ? "" : content.slot->value.empty() ? "default" : content.slot->value;
  }
  const Attribute* const v_slot = content.v_slot;
  if (v_slot == nullptr || v_slot->argument.empty()) return "default";
  return v_slot->dynamic_argument != nullptr ? "" : v_slot->argument;
}

SlotAccess slot_access(const source::Reference& holder) {
  SlotAccess access{.span = holder.node->span, .sees_functions = holder.name == "$scopedSlots"};
  if (!read_slot_name(holder.node, holder.parent, access)) return access;
  const js::Node* const user = holder.grandparent;
  const Attribute* const attribute = holder.expression->attribute;
  access.sees_functions |= is_callee_of(holder.parent, user);
  if (user == nullptr) {
    access.reading.needs_nodes =
        attribute != nullptr && (attribute->directive == Directive::v_for || attribute->directive == Directive::bind);
  } else {
    access.reading.needs_nodes =
        js::owner_of(user) == holder.parent || (js::is(user, js::Kind::call) && !only_tests_slot(holder.parent, user));
  }
  return access;
}

SlotAccess slot_access(const js::Node& holder, bool is_scoped_slots, const js::Scopes& scopes) {
  SlotAccess access{.span = holder.span, .sees_functions = is_scoped_slots};
  const js::Node* const user = scopes.user(&holder);
  const bool is_slot = read_slot_name(&holder, user, access);
  access.sees_functions |= is_slot && is_callee_of(user, scopes.user(user));
  const std::string_view option = option_with_all_slots(&holder, scopes);
  access.reading = is_slot ? reading_of_slot(user, option == "render", scopes)
                           : SlotReading{.may_test = true, .needs_nodes = !only_tests_slot(&holder, user)};
  access.reading.is_in_computed = option == "computed";
  access.reading.is_between_renders = !is_scoped_slots && option.empty();
  return access;
}

bool takes_setup_slots(const js::Node& node) {
  if (const auto* call = js::as<js::Call>(&node)) return js::name_of(call->callee) == "useSlots";
  const auto* const option = js::as<js::Property>(&node);
  const auto* const setup = option != nullptr ? js::as<js::Function>(option->value) : nullptr;
  if (setup == nullptr || js::key_of(*option) != "setup" || setup->parameters.size() < 2) return false;
  const js::Nodes taken = js::items_of(setup->parameters[1]);
  return taken.empty() || std::any_of(taken.begin(), taken.end(), [](const js::Node* item) {
           return js::as<js::Property>(item) == nullptr || js::key_of(*js::as<js::Property>(item)) == "slots";
         });
}

bool passes_slot_props(const Element& outlet) {
  return std::any_of(outlet.attributes.begin(), outlet.attributes.end(), [&](const Attribute& attribute) {
    const bool is_prop = attribute.is_static() || attribute.directive == Directive::bind;
    return is_prop && !attribute.sets("name") && &attribute != outlet.slot && &attribute != outlet.key;
  });
}

void read_slot_outlet(const Element& outlet, NameMap<SlotUse>& slots, Store& store, Arena& arena) {
  const Attribute* const name = outlet.find("name");
  SlotUse& use = slots.at(arena, name == nullptr ? "default" : name->is_static() ? name->value : any_slot);
  use.has_outlet = true;
  if (use.fallback.empty() && std::any_of(outlet.children.begin(), outlet.children.end(), source::is_content))
    use.fallback = outlet.start_tag;
  if (std::none_of(outlet.children.begin(), outlet.children.end(), always_renders)) read_forwarding(outlet, use, store);
}

List<FunctionSlot> slots_given_as_functions(const Element& component, Arena& arena) {
  List<FunctionSlot> slots;
  const auto add = [&](const Element& holder) {
    const bool is_old = holder.slot_scope != nullptr;
    const bool is_scoped = is_old || holder.v_slot->parameters != nullptr;
    const bool renders_itself = is_old && !holder.is_template() && !holder.is_slot_outlet();
    const bool may_be_empty =
        (is_old && holder.branch != nullptr) ||
        (!renders_itself && std::none_of(holder.children.begin(), holder.children.end(), always_renders));
    if (is_scoped || may_be_empty)
      slots.push_back(arena, {picked_slot(holder).empty() ? any_slot : picked_slot(holder), is_scoped, may_be_empty});
  };
  if (component.v_slot != nullptr) add(component);
  for (const source::Node* node : component.children) {
    const Element* const child = source::as_element(node);
    if (child != nullptr && (child->slot_scope != nullptr || (child->is_template() && child->v_slot != nullptr)))
      add(*child);
  }
  return slots;
}

}  // namespace vtc::project
