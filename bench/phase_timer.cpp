#include "bench/phase_timer.h"

#include <algorithm>
#include <chrono>
#include <limits>

#include "bench/allocations.h"
#include "compilers/v2/compile.h"
#include "compilers/v3/compile.h"

namespace vtc::bench {
namespace {

// Times the phases of one compilation, one after the other.
class Laps {
 public:
  Laps(std::size_t last_phase, PhaseTimes& fastest, Pass& pass)
      : last_phase_(last_phase), fastest_(&fastest), pass_(&pass) {}

  // Ends the current phase. Returns whether the next one is wanted.
  bool next() {
    const Clock::time_point now = Clock::now();
    // A phase can be shorter than a tick of the clock, but a rate needs a time above zero.
    const auto elapsed = std::max<std::uint64_t>(std::chrono::nanoseconds(now - start_).count(), 1);
    (*fastest_)[phase_] = std::min((*fastest_)[phase_], elapsed);
    (*pass_)[phase_].nanoseconds += elapsed;
    (*pass_)[phase_].allocations += allocation_count() - allocations_;
    start_ = now;
    allocations_ = allocation_count();
    return phase_++ < last_phase_;
  }

 private:
  using Clock = std::chrono::steady_clock;

  std::size_t last_phase_;
  PhaseTimes* fastest_;
  Pass* pass_;
  std::size_t phase_ = 0;
  std::uint64_t allocations_ = allocation_count();
  Clock::time_point start_ = Clock::now();
};

void time_vue2(std::string_view source, const v2::Options& options, Arena& arena, Laps laps) {
  Diagnostics diagnostics(arena);
  v2::Element* const root = v2::parse_html(source, options, arena, diagnostics);
  if (!laps.next()) return;
  v2::optimize(root, options, v2::Marks::those_that_matter);
  if (!laps.next()) return;
  v2::generate(root, options, arena, diagnostics);
  laps.next();
}

void time_vue3(std::string_view source, const v3::Options& options, Arena& arena, Laps laps) {
  Diagnostics diagnostics(arena);
  v3::Root* const root = v3::parse(source, options, arena, diagnostics, v3::tree_needed_by(options));
  if (!laps.next()) return;
  v3::Module* const module = v3::transform(*root, options, arena, diagnostics);
  if (!laps.next()) return;
  v3::generate(*module, options, arena, diagnostics);
  laps.next();
}

}  // namespace

PhaseTimer::PhaseTimer(std::span<const Sample> samples, const commands::Configuration& configuration)
    : samples_(samples), configuration_(&configuration) {
  PhaseTimes unmeasured;
  unmeasured.fill(std::numeric_limits<std::uint64_t>::max());
  fastest_.assign(samples.size(), {unmeasured, unmeasured});
}

Pass PhaseTimer::run_pass(const Version& version, std::size_t last_phase) {
  Pass pass;
  for (std::size_t index = 0; index < samples_.size(); ++index) {
    const sfc::Cut& cut = samples_[index].cut_for(version);
    arena_.reset();
    const Laps laps(last_phase, fastest_[index][version.index], pass);
    if (version.index == 0) {
      time_vue2(cut.source.text(), configuration_->v2, arena_, laps);
    } else {
      time_vue3(cut.source.text(), configuration_->v3_for(cut.is_typescript), arena_, laps);
    }
  }
  return pass;
}

std::uint64_t PhaseTimer::input_bytes(const Version& version) const {
  std::uint64_t bytes = 0;
  for (const Sample& sample : samples_) bytes += sample.cut_for(version).source.text().size();
  return bytes;
}

}  // namespace vtc::bench
