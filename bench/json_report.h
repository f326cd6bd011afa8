#pragma once

#include "bench/report.h"
#include "output/json_writer.h"

namespace vtc::bench {

// The members of a `v2` or `v3` object that a template and the totals have in common.
void write_figure_members(output::JsonWriter& json, const Version& version, const Figures& figures);

// report.json.
void write_json_report(output::JsonWriter& json, const Report& report);

}  // namespace vtc::bench
