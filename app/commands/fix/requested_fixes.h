#pragma once

#include "app/commands/audit/workspace.h"
#include "migration/fix/fix.h"

namespace vtc::commands {

// It refers to all three.
inline fix::Options requested_fixes(const Options& options, const Workspace& workspace, Host& host) {
  return {.audit = audit_options(options.configuration),
          .rules = options.selected_rules,
          .allows_unsafe = options.allows_unsafe_fixes,
          .keeps_vue2 = options.keeps_vue2,
          .touches_vue3_projects = options.fixes_vue3_projects,
          .may_edit = [&](std::string_view file) { return workspace.may_edit(file, options.configuration, host); }};
}

}  // namespace vtc::commands
