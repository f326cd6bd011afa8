#pragma once

#include <optional>

#include "migration/audit/start_up/create_app.h"

namespace vtc::audit {

// What changes in one file when the application takes the place of the global Vue.
struct StartUpChange {
  std::string_view file;
  List<VueUse> uses;  // Those that need the application.
  FixDraft* fix = nullptr;
};

// The roots that the audited file creates. None in a file that only shows something beside an application.
List<Creation> find_roots(const Context& context);
// Whether a creation of the audited file is among them.
bool is_application_root(const Creation& creation, const Context& context);

// All the files that change with these roots, the audited one first. Their fixes are one group.
// None if the entry cannot be rewritten; a module that cannot is left out.
List<StartUpChange> plan_start_up(const List<Creation>& roots, const Context& context);

}  // namespace vtc::audit
