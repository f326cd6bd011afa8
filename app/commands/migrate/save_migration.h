#pragma once

#include <vector>

#include "app/commands/host.h"
#include "app/output/plan/plan_page.h"
#include "migration/plan/migrate.h"

namespace vtc::commands {

// Saves the migration with each application's MIGRATION.md: all of it or nothing, since half a switch does not run.
// `before` is the disk, and `plans` are those of its result. It gives one `Written` a plan.
Result<std::vector<output::Written>> save_migration(const plan::Migration& migration, const FileSource& before,
                                                    const plan::Inspection& after, const std::vector<plan::Plan>& plans,
                                                    Host& host);

}  // namespace vtc::commands
