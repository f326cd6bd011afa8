#pragma once

#include <string>

#include "bench/report.h"
#include "commands/host.h"

namespace vtc::bench {

commands::MaybeFailure make_report_folder(const std::string& folder);
// Writes report.json, report.md and report.html, each atomically.
commands::MaybeFailure save_reports(const Report& report, const std::string& folder, commands::Host& host);

}  // namespace vtc::bench
