#pragma once

#include "common/base/buffer.h"
#include "common/base/limits.h"

namespace vtc::output {

// A tree's text grows with its depth as well as its size. Writers stop descending once `out` is this large, and the
// command then refuses the file.
inline bool is_overfull(const Buffer& out) { return out.size() > limits::printed_tree; }

}  // namespace vtc::output
