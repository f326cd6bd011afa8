#pragma once

#include <cstdint>
#include <string>

// Figures as a person reads them.
namespace vtc::bench {

// "12,345", or "overflow".
std::string format_count(std::uint64_t count);
// "850 ns", "12.3 µs", "4.56 ms".
std::string format_time(std::uint64_t nanoseconds);
// "850 B", "12.3 kB", "4.56 MB".
std::string format_size(std::uint64_t bytes);
// Without the unit.
std::string format_megabytes_per_second(std::uint64_t bytes, std::uint64_t nanoseconds);
// "+12.5%", or nothing if there is no change.
std::string format_change(std::uint64_t before, std::uint64_t after);

double megabytes_per_second(std::uint64_t bytes, std::uint64_t nanoseconds);

}  // namespace vtc::bench
