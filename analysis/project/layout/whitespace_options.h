#pragma once

#include "analysis/project/layout/configuration_values.h"
#include "common/js/walk.h"

namespace vtc::project {

// The two options of Vue 2's compiler that decide about whitespace, as a build sets them.
class WhitespaceOptions {
 public:
  // With the defaults of the application's toolchain.
  explicit WhitespaceOptions(const AppLayout& app);

  // Applies the node that `walk` last gave, if it sets or removes an option.
  void read(Term term, const js::Walk& walk, ConfigurationValues& values);
  WhitespaceMode mode() const;

 private:
  std::optional<WhitespaceMode> whitespace_;
  bool preserves_whitespace_ = true;
};

}  // namespace vtc::project
