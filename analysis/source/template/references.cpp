#include "analysis/source/template/references.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "common/js/identifiers.h"
#include "common/js/query.h"
#include "common/js/walk.h"

namespace vtc::source {
namespace {

bool declares(const Attribute* attribute, std::string_view name) {
  return attribute != nullptr && attribute->declared_names.contains(name);
}

// Vue 2's scopes: on one element, v-for covers every other attribute, and slot-scope all but the slot's name.
const Attribute* find_binder(const Expression& expression, std::string_view name) {
  const Attribute* const own = expression.attribute;
  for (const Element* element = expression.element; element != nullptr; element = element->parent) {
    const bool on_own_tag = own != nullptr && own->element == element;
    if (!on_own_tag && declares(element->v_slot, name)) return element->v_slot;
    if (on_own_tag && own == element->loop) continue;
    if (!(on_own_tag && own == element->slot) && declares(element->slot_scope, name)) return element->slot_scope;
    if (declares(element->loop, name)) return element->loop;
  }
  return nullptr;
}

// Sorted by address.
List<const js::Node*> free_identifiers(const js::Node& syntax, Arena& arena) {
  List<const js::Node*> found;
  for (const js::IdentifierUse& use : js::find_identifiers(syntax, arena).uses) {
    const auto* member = js::as<js::Member>(use.parent);
    const bool is_property = member != nullptr && !member->computed && member->property == use.node;
    const bool is_arguments = use.node->name == "arguments" && !is_property;
    if ((use.is_reference && !use.is_local) || is_arguments) found.push_back(arena, use.node);
  }
  std::sort(found.begin(), found.end(), std::less<>());
  return found;
}

bool is_named_like_vues(std::string_view member) { return member.starts_with('$') || member.starts_with('_'); }

// Most expressions are like `item.owner.name`, where only the first name counts. False for any other.
bool add_start_of_plain_path(Expression& expression, const js::Node* node, Arena& arena) {
  Reference reference{.expression = &expression};
  for (; node->kind == js::Kind::member; node = js::as<js::Member>(node)->object) {
    const js::Member& member = *js::as<js::Member>(node);
    const auto* const name = js::as<js::Identifier>(member.property);
    if (member.computed || name == nullptr || is_named_like_vues(name->name)) return false;
    reference.grandparent = std::exchange(reference.parent, node);
  }
  const auto* const start = js::as<js::Identifier>(node);
  if (start == nullptr) return false;
  reference.name = start->name;
  reference.span = start->span;
  reference.node = start;
  reference.binder = find_binder(expression, start->name);
  expression.references.reserve(arena, 1);
  expression.references.push_back(arena, reference);
  return true;
}

}  // namespace

void add_references(Expression& expression, const js::Node* syntax, Arena& arena) {
  if (syntax == nullptr || add_start_of_plain_path(expression, syntax, arena)) return;
  const List<const js::Node*> free = free_identifiers(*syntax, arena);
  std::uint32_t function_end = 0;
  for (js::Walk walk(syntax, arena); const js::Node* node = walk.next();) {
    if (js::as<js::Function>(node) != nullptr && node->kind != js::Kind::arrow) {
      function_end = std::max(function_end, node->span.end);
    }
    const auto* identifier = js::as<js::Identifier>(node);
    if (identifier == nullptr) continue;

    Reference reference{.name = identifier->name, .span = node->span, .expression = &expression, .node = node};
    std::size_t depth = walk.ancestors().size();
    const auto* member = js::as<js::Member>(walk.parent());
    if (member != nullptr && !member->computed && member->property == node) {
      if (!js::is(member->object, js::Kind::this_expression)) {
        if (!is_named_like_vues(reference.name)) continue;
        reference.owner = member->object;
      }
      reference.node = member;
      --depth;
    } else if (std::binary_search(free.begin(), free.end(), node, std::less<>())) {
      reference.binder = find_binder(expression, reference.name);
    } else {
      continue;
    }
    if (depth > 0) reference.parent = walk.ancestors()[depth - 1];
    if (depth > 1) reference.grandparent = walk.ancestors()[depth - 2];
    reference.is_in_function = node->span.begin < function_end;
    expression.references.push_back(arena, reference);
  }
}

}  // namespace vtc::source
