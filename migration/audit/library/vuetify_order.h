#pragma once

#include "migration/audit/context.h"

// Template code that converts between a table's order in Vuetify 2, as keys and flags, and `[{ key, order }]`.
namespace vtc::audit {

// Each of `keys` and `flags` is code for one value or a list. `flags` may be empty.
inline std::string_view order_from(std::string_view keys, std::string_view flags, const Context& context) {
  if (flags.empty()) return context.format("[{} || []].flat().map(key => ({ key, order: 'asc' }))", {keys});
  return context.format("[{} || []].flat().map((key, at) => ({ key, order: [{}].flat()[at] ? 'desc' : 'asc' }))",
                        {keys, flags});
}

inline std::string_view sorted_keys(std::string_view order, const Context& context) {
  return context.format("{}.map(by => by.key)", {order});
}

inline std::string_view sorted_flags(std::string_view order, const Context& context) {
  return context.format("{}.map(by => by.order === 'desc')", {order});
}

// `.sync`, or the `v-model:name` that it has become.
inline bool writes_back(const Attribute& prop) {
  return prop.directive == Directive::model || prop.modifier("sync") != nullptr;
}

}  // namespace vtc::audit
