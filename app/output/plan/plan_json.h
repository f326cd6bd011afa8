#pragma once

#include "app/output/json_writer.h"
#include "app/output/plan/plan_page.h"

namespace vtc::output {

// Paths start at the working folder, as in the records of the audit. `written` may be null.
void write_plan_json(JsonWriter& json, const plan::Plan& plan, const Written* written);

}  // namespace vtc::output
