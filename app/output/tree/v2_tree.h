#pragma once

#include "app/output/json_writer.h"
#include "app/output/tree/outline.h"
#include "compilers/v2/ast.h"

// Vue 2's tree under Vue 2's own field names. `root` is null for a template without an element.
namespace vtc::output {

void write_tree(JsonWriter& json, const v2::Element* root, TreeSource source);
void write_tree(Outline& outline, const v2::Element* root);

}  // namespace vtc::output
