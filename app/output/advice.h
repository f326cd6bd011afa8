#pragma once

#include "app/output/audit/sources.h"
#include "app/output/json_writer.h"
#include "app/output/text_writer.h"
#include "optimize/advisor.h"

// What `optimize` found in one file, whose template `lines` indexes.
namespace vtc::output {

// The members `saving`, `time`, `rewrites` and `untried` of the open object.
void write_advice(JsonWriter& json, const optimize::Advice& advice, const LineIndex& lines, Sources& sources,
                  Arena& arena);

// Only the figures of `target` are shown, unless the rewrite is for the other version.
void write_rewrite(TextWriter& out, const optimize::Rewrite& rewrite, optimize::Target target, const LineIndex& lines);
// What keeps the file's list from being complete, if anything does.
void write_advice_notes(TextWriter& out, std::string_view path, const optimize::Advice& advice);

}  // namespace vtc::output
