#pragma once

#include "app/output/json_writer.h"
#include "app/output/tree/outline.h"
#include "compilers/v3/render_tree.h"

namespace vtc::output {

// With Vue 3's own field names; docs/ast.md lists them. Before the transforms, `module` has only its root.
void write_tree(JsonWriter& json, const v3::Module& module, TreeSource source);
void write_tree(Outline& outline, const v3::Module& module);

}  // namespace vtc::output
