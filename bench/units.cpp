#include "bench/units.h"

#include <fmt/core.h>

#include <initializer_list>

#include "app/output/explanation_text.h"

namespace vtc::bench {
namespace {

std::string three_digits(double value) { return fmt::format("{:.{}f}", value, value < 10 ? 2 : value < 100 ? 1 : 0); }

std::string in_largest_unit(std::uint64_t amount, std::initializer_list<std::string_view> units) {
  if (amount < 1000) return fmt::format("{} {}", amount, *units.begin());
  auto value = static_cast<double>(amount);
  const auto* unit = units.begin();
  for (; value >= 1000 && unit + 1 != units.end(); ++unit) value /= 1000;
  return fmt::format("{} {}", three_digits(value), *unit);
}

}  // namespace

std::string format_count(std::uint64_t count) {
  if (explain::has_overflowed(count)) return std::string(output::overflow_word);
  return count < 1000 ? std::to_string(count) : fmt::format("{},{:03}", format_count(count / 1000), count % 1000);
}

std::string format_time(std::uint64_t nanoseconds) { return in_largest_unit(nanoseconds, {"ns", "µs", "ms", "s"}); }

std::string format_size(std::uint64_t bytes) { return in_largest_unit(bytes, {"B", "kB", "MB", "GB"}); }

double megabytes_per_second(std::uint64_t bytes, std::uint64_t nanoseconds) {
  return nanoseconds == 0 ? 0 : 1e3 * static_cast<double>(bytes) / static_cast<double>(nanoseconds);
}

std::string format_megabytes_per_second(std::uint64_t bytes, std::uint64_t nanoseconds) {
  return three_digits(megabytes_per_second(bytes, nanoseconds));
}

std::string format_change(std::uint64_t before, std::uint64_t after) {
  if (explain::has_overflowed(before) || explain::has_overflowed(after)) return "unknown";
  if (before == after) return {};
  if (before == 0) return "new";
  return fmt::format("{:+.1f}%", 100 * (static_cast<double>(after) / static_cast<double>(before) - 1));
}

}  // namespace vtc::bench
