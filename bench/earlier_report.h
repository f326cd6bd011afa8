#pragma once

#include <string>

#include "bench/report.h"
#include "commands/result.h"

namespace vtc::bench {

// Reads back as much of a report.json as a comparison needs.
commands::Result<Report> read_earlier_report(const std::string& path);

}  // namespace vtc::bench
