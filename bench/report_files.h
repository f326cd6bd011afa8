#pragma once

#include <string>

#include "app/commands/host.h"
#include "bench/report.h"

namespace vtc::bench {

commands::MaybeFailure make_report_folder(const std::string& folder);
// Writes report.json, report.md and report.html, each atomically.
commands::MaybeFailure save_reports(const Report& report, const std::string& folder, commands::Host& host);

}  // namespace vtc::bench
