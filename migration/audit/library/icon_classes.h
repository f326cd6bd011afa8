#pragma once

#include <optional>

#include "migration/audit/facts/libraries.h"

namespace vtc::audit {

// For icons that are named while the application runs: a module that each entry imports, and that draws the classes of
// the old font with the new icons.
class IconClasses {
 public:
  IconClasses(const UsedLibrary& library, const Context& context) : library_(library), context_(context) {}

  // Whether the application has the module already.
  bool are_drawn();
  // Gives the finding the fix that adds it, if there is an entry to import it.
  void offer_to(Draft& draft);

 private:
  std::string_view module_name() const;
  const FixDraft* prepare_fix() const;

  UsedLibrary library_;
  const Context& context_;
  std::optional<bool> are_drawn_;
  std::optional<const FixDraft*> fix_;
};

}  // namespace vtc::audit
