#pragma once

#include <string>
#include <vector>

#include "app/commands/result.h"
#include "app/output/table.h"
#include "bench/report.h"

namespace vtc::bench {

// Runs scripts/compare-peers, from the checkout that this program was built in, on the same corpus.
commands::Result<std::vector<Peer>> measure_peers(const std::vector<std::string>& corpus);

output::Table peer_table(const std::vector<Peer>& peers);

}  // namespace vtc::bench
