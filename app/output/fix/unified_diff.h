#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "app/output/text_writer.h"
#include "common/base/buffer.h"

namespace vtc::output {

// A patch that `git apply` and `patch -p1` take, with the files' bytes as they are.
void write_unified_diff(Buffer& out, std::string_view path, std::string_view before, std::string_view after);
// For each line of `before`, from 0, the line of `after`, from 1, that it became or that took its place.
std::vector<std::uint32_t> lines_after(std::string_view before, std::string_view after);

// A patch for a person: in colour, and with control characters made visible.
void show_unified_diff(TextWriter& out, std::string_view diff);

}  // namespace vtc::output
