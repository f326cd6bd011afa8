#pragma once

#include <rapidjson/document.h>

#include "app/output/json_writer.h"
#include "bench/runtime/measurement.h"

// A template's `runtime`, as report.json has it and as web/runtime/measurement.js gives it.
namespace vtc::bench {

Measurement read_measurement(const rapidjson::Value& runtime);
void write_measurement(output::JsonWriter& json, const Measurement& measurement);
// The members that an overview needs: the status, and each version's timing.
void write_measurement_outline(output::JsonWriter& json, const Measurement& measurement);
void write_ratio_members(output::JsonWriter& json, const Ratio& ratio);

}  // namespace vtc::bench
