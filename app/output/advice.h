#pragma once

#include "analysis/optimize/optimize.h"
#include "app/output/json_writer.h"
#include "app/output/text_writer.h"

// What `optimize` found in one file, which `lines` indexes.
namespace vtc::output {

// The members `cost`, `saving`, `rewrites` and `untried` of the open object.
void write_advice(JsonWriter& json, const optimize::Advice& advice, const LineIndex& lines);
// Writes nothing if there is no rewrite.
void write_advice(TextWriter& out, std::string_view path, const optimize::Advice& advice, const LineIndex& lines);

}  // namespace vtc::output
