#include "compilers/v3/helpers.h"

#include "common/base/name_table.h"

namespace vtc::v3 {

Helper built_in_component(std::string_view tag) {
  // Two spellings of each, in the order of `Helper`.
  static constexpr NameTable tags{{"Teleport", "teleport", "Suspense", "suspense", "KeepAlive", "keep-alive",
                                   "BaseTransition", "base-transition", "Transition", "transition", "TransitionGroup",
                                   "transition-group"}};
  const int index = tags.index_of(tag);
  return index < 0 ? Helper::none : static_cast<Helper>(static_cast<int>(Helper::teleport) + index / 2);
}

}  // namespace vtc::v3
