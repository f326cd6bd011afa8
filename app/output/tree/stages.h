#pragma once

#include "analysis/stages/stages.h"
#include "app/output/json_writer.h"
#include "app/output/tree/outline.h"

namespace vtc::output {

// An array with the `name` and `summary` of each stage and, if it changes the tree, the tree's `rows` after it.
void write_stages(JsonWriter& json, const stages::History& history, TreeSource source);
// For each stage that changes the tree, the nodes that it adds, drops or writes on.
void write_stages(Outline& outline, const stages::History& history);

}  // namespace vtc::output
