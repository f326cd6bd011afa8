#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// What `--runtime` finds for one template.
namespace vtc::bench {

struct Named {
  std::string_view key;
  std::string_view label;
};

// A template's code for one version, or with an optimisation turned off. The versions come first.
inline constexpr std::array<Named, 5> variants{{
    {"v2", "Vue 2"},
    {"v3", "Vue 3"},
    {"v2NoStaticTrees", "Vue 2 without static trees"},
    {"v3NoHoisting", "Vue 3 without hoisting"},
    {"v3NoBlocks", "Vue 3 without hoisting or blocks"},
}};

inline constexpr std::array<std::string_view, 2> operations{"mount", "update"};
inline constexpr std::size_t update_operation = 1;

template <class T>
using ByOperation = std::array<T, operations.size()>;

// The step from one variant to another.
struct Effect : Named {
  std::size_t before;
  std::size_t after;
};

inline constexpr std::array<Effect, 4> effects{{
    {{"vue3", "Vue 3 against Vue 2"}, 0, 1},
    {{"staticTrees", "Vue 2's static trees"}, 2, 0},
    {{"hoisting", "Vue 3's hoisting"}, 3, 1},
    {{"blocks", "Vue 3's blocks"}, 4, 3},
}};

enum class TimeVerdict : std::uint8_t { no_difference, faster, slower };
inline constexpr std::array<std::string_view, 3> time_verdict_names{"no difference", "faster", "slower"};

constexpr std::string_view name_of(TimeVerdict verdict) {
  return time_verdict_names[static_cast<std::size_t>(verdict)];
}

// The time after over the time before, and a range around that.
struct Ratio {
  double ratio = 1;
  double low = 1;
  double high = 1;
  TimeVerdict verdict = TimeVerdict::no_difference;
};

struct Measurement {
  // In nanoseconds.
  struct Timing {
    ByOperation<std::uint64_t> time{};
    ByOperation<std::uint64_t> spread{};
  };
  struct Change {
    ByOperation<Ratio> ratios;
    bool is_same_code = false;
  };
  struct Rendered {
    std::uint64_t elements = 0;
    std::uint64_t components = 0;
  };

  std::string status;  // `measured`, `failed` or `skipped`. Empty without `--runtime`.
  std::string reason;
  // One that is skipped because a version rejects it still has the other's.
  std::array<std::optional<Timing>, variants.size()> timings;
  std::array<std::optional<Change>, effects.size()> changes;
  std::array<Rendered, 2> rendered;
  std::uint64_t rounds = 0;
  std::uint64_t changed_values = 0;
  bool renders_alike = false;

  bool is_measured() const { return status == "measured"; }
  // Both are 0 for a variant that was not run.
  std::uint64_t time(std::size_t variant, std::size_t operation) const {
    return timings[variant].value_or(Timing{}).time[operation];
  }
  double relative_spread(std::size_t variant, std::size_t operation) const {
    const Timing timing = timings[variant].value_or(Timing{});
    return static_cast<double>(timing.spread[operation]) / std::max(static_cast<double>(timing.time[operation]), 1.0);
  }
};

inline constexpr std::string_view not_among_costliest = "not among the costliest";

// How the templates were run.
struct RuntimeSetup {
  std::string changes;  // `shown` or `none`.
  std::uint32_t rounds = 0;
  std::string browser;
};

}  // namespace vtc::bench
