#pragma once

#include <string_view>

#include "analysis/diff/difference.h"
#include "app/output/json_writer.h"
#include "app/output/text_writer.h"

namespace vtc::output {

// An array of objects with `kind`, `start`, `end`, `at`, `v2` and `v3`.
void write_differences(JsonWriter& json, const List<diff::Difference>& differences, const LineIndex& lines);
// An object from the name of each kind that occurs to its count.
void write_kind_counts(JsonWriter& json, const diff::KindCounts& counts);

// Each place's source, then what the two versions make of it.
void write_differences(TextWriter& out, std::string_view path, const List<diff::Difference>& differences,
                       const LineIndex& lines);
// The total, then a line for each kind that occurs.
void write_kind_counts(TextWriter& out, const diff::KindCounts& counts);

}  // namespace vtc::output
