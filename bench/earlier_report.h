#pragma once

#include <string>

#include "app/commands/result.h"
#include "bench/report.h"

namespace vtc::bench {

// Reads back as much of a report.json as a comparison needs.
commands::Result<Report> read_earlier_report(const std::string& path);

}  // namespace vtc::bench
