#pragma once

#include "app/commands/host.h"
#include "app/commands/options.h"
#include "app/commands/parsers.h"

namespace vtc::commands {

// Fills `options.configuration` from vtc.yaml and then from each `--option`.
MaybeFailure configure(Options& options, Host& host, const Parsers& parsers);

}  // namespace vtc::commands
