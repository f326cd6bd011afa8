#pragma once

#include "migration/fix/fix.h"
#include "optimize/advisor.h"

namespace vtc::optimize {

// Has `fix` apply the listed rewrites that are whole and pay in the target version. It writes nothing.
// Of `fixing`, `allows_unsafe` and `may_edit` count.
fix::Outcome apply(const std::vector<std::string>& paths, const FileSource& files, Scheduler& scheduler,
                   const Options& options, fix::Options fixing);

}  // namespace vtc::optimize
