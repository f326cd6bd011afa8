#pragma once

#include "common/js/query.h"

namespace vtc::audit {

// `$t`, `$tc`, or `t` and `tc` of the i18n object.
inline bool translates(const js::Node* callee) {
  const std::string_view name = js::name_of(callee).empty() ? js::member_name(callee) : js::name_of(callee);
  if (name != "t" && name != "tc") return name == "$t" || name == "$tc";
  const js::Node* const owner = js::owner_of(callee);
  return js::name_of(owner) == "i18n" || js::member_name(owner) == "$i18n" || js::member_name(owner) == "global";
}

}  // namespace vtc::audit
