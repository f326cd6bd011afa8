#include "migration/audit/facts/bound_keys.h"

#include <algorithm>

#include "analysis/project/component.h"
#include "common/js/query.h"

namespace vtc::audit {
namespace {

// Vuetify's menus, dialogs and tooltips hand their activator only ARIA attributes.
bool is_attrs_of_activator(const Reference& name) {
  const Attribute& binder = *name.binder;
  const Element* const owner = binder.element->parent;
  return name.name == "attrs" && binder.argument == "activator" && owner != nullptr &&
         (owner->is_named("v-menu") || owner->is_named("v-dialog") || owner->is_named("v-tooltip") ||
          owner->is_named("v-bottom-sheet"));
}

}  // namespace

std::optional<project::Keys> bound_keys(const Attribute& binding, const Context& context) {
  Arena& arena = context.arena();
  const auto follow = [&](const js::Node& node, project::Keys& keys, List<const js::Node*>& /*pending*/) {
    const auto* const call = js::as<js::Call>(&node);
    const List<Reference>& names = binding.expression->references;
    const Reference* const name = std::find_if(names.begin(), names.end(), [&](const Reference& each) {
      return each.node == (call != nullptr ? call->callee : &node);
    });
    if (name == names.end() || name->owner != nullptr) return false;
    if (name->binder != nullptr) {
      keys.append(arena, {arena, {"role", "aria-haspopup", "aria-expanded"}});
      return is_attrs_of_activator(*name);
    }
    const project::Member* const member = context.component().member(name->name);
    if (member == nullptr || member->keys == nullptr ||
        (member->kind == project::MemberKind::method) != (call != nullptr))
      return false;
    keys.append(arena, *member->keys);
    return true;
  };
  return project::keys_of(binding.value_syntax(), follow, arena);
}

}  // namespace vtc::audit
