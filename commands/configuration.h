#pragma once

#include "commands/host.h"
#include "commands/options.h"
#include "commands/parsers.h"

namespace vtc::commands {

// Fills `options.configuration` from vtc.yaml and then from each `--option`.
MaybeFailure configure(Options& options, Host& host, const Parsers& parsers);

}  // namespace vtc::commands
