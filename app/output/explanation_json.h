#pragma once

#include "analysis/explain/explanation.h"
#include "app/output/json_writer.h"

namespace vtc::output {

// The member `overflowed`, which an object has only if it is true.
JsonWriter& write_overflow_mark(JsonWriter& json, bool overflowed);
// `{created, patched}`
void write_cost(JsonWriter& json, explain::Cost cost);
// `{v2: {created, patched}, v3: {created, patched}}`
void write_costs(JsonWriter& json, const explain::PerVersion<explain::Cost>& costs);

// The members `cost`, `nodes` and `assumptions` of the open object. `lines` indexes the file.
void write_explanation(JsonWriter& json, const explain::Explanation& explanation, const LineIndex& lines);

}  // namespace vtc::output
