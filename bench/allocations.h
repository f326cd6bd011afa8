#pragma once

#include <cstdint>

namespace vtc::bench {

// How often this thread has called `operator new`.
std::uint64_t allocation_count();

}  // namespace vtc::bench
