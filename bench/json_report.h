#pragma once

#include "app/output/json_writer.h"
#include "bench/report.h"

namespace vtc::bench {

output::JsonWriter& write_count(output::JsonWriter& json, std::string_view key, std::uint64_t count);
output::JsonWriter& write_rounded(output::JsonWriter& json, std::string_view key, double value);

// The members of a `v2` or `v3` object that a template and the totals have in common.
void write_figure_members(output::JsonWriter& json, const Version& version, const Figures& figures);
// The whole `v2` or `v3` member: those figures, with the count of errors and the cost.
void write_summed_figures(output::JsonWriter& json, const Version& version, const Figures& figures);
void write_tally(output::JsonWriter& json, std::string_view key, const Tally& tally);

using TemplateWriter = void (*)(output::JsonWriter&, const TemplateReport&);

// report.json, with `write_template` making each entry of `templates`.
void write_json_report(output::JsonWriter& json, const Report& report, TemplateWriter write_template);

}  // namespace vtc::bench
