#pragma once

#include <string_view>

namespace vtc::bench {

// What cmake/runtime_assets.cmake has put into the program.
struct RuntimeScripts {
  std::string_view driver;   // web/runtime.
  std::string_view harness;  // web/runtime/guest.
  // From the pinned npm packages. Empty if the build did not find them.
  std::string_view acorn;
  std::string_view vue2;
  std::string_view vue3;
  std::string_view vue2_version;
  std::string_view vue3_version;

  bool are_complete() const { return !acorn.empty() && !vue2.empty() && !vue3.empty(); }
};

extern const RuntimeScripts runtime_scripts;

}  // namespace vtc::bench
