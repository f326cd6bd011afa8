#pragma once

#include "app/output/json_writer.h"
#include "app/output/tree/outline.h"
#include "compilers/v2/compile.h"
#include "compilers/v3/compile.h"

// Which code came from which part of the file: an array of `[start, end, function, codeStart, codeEnd]`, with offsets
// in UTF-16 units. `function` is 0, or n + 1 for Vue 2's `staticRenderFns[n]`.
namespace vtc::output {

// `code` was generated with `Mappings::record`.
void write_origins(JsonWriter& json, const v2::Code& code, TreeSource source);
// `code` was generated with the `records_origins` option.
void write_origins(JsonWriter& json, const v3::Output& code, TreeSource source);

}  // namespace vtc::output
