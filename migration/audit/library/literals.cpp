#include "migration/audit/library/literals.h"

#include "common/js/query.h"
#include "migration/audit/library/prop_value.h"

namespace vtc::audit {

Literals literals_behind(const Attribute& attribute, const Context& context) {
  Literals literals{.is_complete = true};
  for (const js::Node* branch : branches_of(attribute.value_syntax(), context.arena())) {
    const js::Node* const value = js::without_casts(branch);
    if (js::is(value, js::Kind::array) || js::is(value, js::Kind::object)) {
      literals.nodes.push_back(context.arena(), value);
    } else {
      literals.is_complete = false;
    }
  }
  return literals;
}

}  // namespace vtc::audit
