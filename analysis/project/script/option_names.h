#pragma once

#include <string_view>

#include "common/base/name_table.h"

namespace vtc::project {

// Of either version.
inline bool is_lifecycle_hook(std::string_view name) {
  static constexpr NameTable hooks{{"beforeCreate", "created", "beforeMount", "mounted", "beforeUpdate", "updated",
                                    "activated", "deactivated", "beforeDestroy", "destroyed", "beforeUnmount",
                                    "unmounted", "errorCaptured", "serverPrefetch"}};
  return hooks.contains(name);
}

// Of a component on either version, with those that the router adds.
inline bool is_option_name(std::string_view name) {
  static constexpr NameTable options{{"name",
                                      "data",
                                      "props",
                                      "propsData",
                                      "computed",
                                      "methods",
                                      "watch",
                                      "emits",
                                      "setup",
                                      "template",
                                      "render",
                                      "components",
                                      "directives",
                                      "filters",
                                      "mixins",
                                      "extends",
                                      "provide",
                                      "inject",
                                      "model",
                                      "functional",
                                      "inheritAttrs",
                                      "beforeRouteEnter",
                                      "beforeRouteUpdate",
                                      "beforeRouteLeave"}};
  return options.contains(name) || is_lifecycle_hook(name);
}

}  // namespace vtc::project
