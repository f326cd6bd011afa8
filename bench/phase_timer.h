#pragma once

#include <span>
#include <vector>

#include "bench/corpus.h"

namespace vtc::bench {

// What one phase took over the whole corpus.
struct PhaseUse {
  std::uint64_t nanoseconds = 0;
  std::uint64_t allocations = 0;
};

using Pass = std::array<PhaseUse, std::tuple_size_v<PhaseTimes>>;

// Compiles the corpus again and again, on one thread and in one arena as `vtc compile` does, and keeps the fastest
// time of each phase of each template. Interference only ever adds time, so the fastest is the most repeatable.
class PhaseTimer {
 public:
  PhaseTimer(std::span<const Sample> samples, const commands::Configuration& configuration);

  // Compiles every template, up to and including `last_phase`.
  Pass run_pass(const Version& version, std::size_t last_phase = 2);

  const ByVersion<PhaseTimes>& fastest(std::size_t sample) const { return fastest_[sample]; }
  std::size_t template_count() const { return samples_.size(); }
  std::uint64_t input_bytes(const Version& version) const;

 private:
  std::span<const Sample> samples_;
  const commands::Configuration* configuration_;
  Arena arena_;
  std::vector<ByVersion<PhaseTimes>> fastest_;
};

}  // namespace vtc::bench
