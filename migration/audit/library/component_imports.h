#pragma once

#include "migration/audit/context.h"

namespace vtc::audit {

enum class ComponentUse : std::uint8_t { tag, value };

// Imports components from a package into the audited .vue file, and lets its template use them as tags or in code.
// `default` must be the only export. Each name that is wanted gives way to the one that the template is to use. Returns
// false if there is no place for the code. Two fixes that do this in one file overlap, and so are applied one after the
// other.
bool import_components(std::string_view package, NameMap<std::string_view>& names_by_export, ComponentUse use,
                       FixDraft& fix, const Context& context);

// Groups the fixes of several findings. Each starts with the edits of `shared`, as any finding may be suppressed.
class FixTeam {
 public:
  FixTeam(FixDraft& shared, std::uint32_t place, const Context& context)
      : shared_(&shared.together_at(place)), place_(place), context_(&context) {}

  FixDraft& next_fix() const;

 private:
  const FixDraft* shared_;
  std::uint32_t place_;
  const Context* context_;
};

}  // namespace vtc::audit
