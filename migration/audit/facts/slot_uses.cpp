#include "migration/audit/facts/slot_uses.h"

#include <algorithm>

#include "common/js/query.h"
#include "migration/audit/facts/expression_uses.h"

namespace vtc::audit {
namespace {

SlotTakenFor follow_slot(const js::Node* node, const js::Scopes& scopes, int& steps_left);

SlotTakenFor follow_slot_variable(const js::Declaration* variable, const js::Scopes& scopes, int& steps_left) {
  SlotTakenFor taken = SlotTakenFor::either;
  for (const js::Node* use : variable != nullptr ? variable->references : List<const js::Node*>()) {
    const SlotTakenFor here = scopes.is_written(use) ? SlotTakenFor::either : follow_slot(use, scopes, steps_left);
    if (here == SlotTakenFor::function || steps_left < 0) return here;
    taken = std::max(taken, here);
  }
  return taken;
}

SlotTakenFor follow_slot(const js::Node* node, const js::Scopes& scopes, int& steps_left) {
  const js::Node* const user = scopes.user(node);
  if (--steps_left < 0 || user == nullptr || is_tested(node, scopes)) return SlotTakenFor::either;
  if (call_of(node, scopes) != nullptr) return SlotTakenFor::function;
  if (const js::Member* access = access_on(node, scopes)) {
    const std::string_view name = js::member_name(access);
    return name == "call" || name == "apply" || name == "bind" ? SlotTakenFor::function : SlotTakenFor::array;
  }
  switch (user->kind) {
    case js::Kind::spread:
    case js::Kind::for_each: return SlotTakenFor::array;
    case js::Kind::return_statement:
    case js::Kind::arrow:
    case js::Kind::array:
    case js::Kind::jsx_element:
    case js::Kind::call: return SlotTakenFor::content;
    case js::Kind::conditional: return follow_slot(user, scopes, steps_left);
    case js::Kind::binary:
      return js::is_logical(js::as<js::Binary>(user)->op) ? follow_slot(user, scopes, steps_left)
                                                          : SlotTakenFor::either;
    case js::Kind::assignment: {
      const js::Node* const target = js::as<js::Binary>(user)->left;
      if (target == node) return SlotTakenFor::either;
      return js::is(target, js::Kind::member) ? SlotTakenFor::content
                                              : follow_slot_variable(scopes.declaration_of(target), scopes, steps_left);
    }
    case js::Kind::declarator:
      if (js::is(js::as<js::Declarator>(user)->target, js::Kind::array_pattern)) return SlotTakenFor::array;
      return follow_slot_variable(variable_given(node, scopes), scopes, steps_left);
    default: return SlotTakenFor::either;
  }
}

}  // namespace

SlotTakenFor slot_taken_for(const js::Node* slot, const js::Scopes& scopes) {
  int steps_left = 64;
  return follow_slot(slot, scopes, steps_left);
}

}  // namespace vtc::audit
