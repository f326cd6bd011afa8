#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/explain/cost.h"
#include "bench/runtime/measurement.h"

// What one run of vtc-bench finds, as plain data. The terminal summary and every report file are written from this.
namespace vtc::bench {

// Raised when a field of report.json changes its meaning or goes away.
inline constexpr int report_format_version = 1;

struct Version {
  std::size_t index;
  std::string_view key;
  std::string_view name;
  std::array<std::string_view, 3> phases;
};

inline constexpr std::array<Version, 2> versions{{
    {0, "v2", "Vue 2", {"parse", "optimize", "generate"}},
    {1, "v3", "Vue 3", {"parse", "transform", "generate"}},
}};

template <class T>
using ByVersion = std::array<T, versions.size()>;

// In nanoseconds, in the order of `Version::phases`.
using PhaseTimes = std::array<std::uint64_t, 3>;

constexpr std::uint64_t total_of(const PhaseTimes& times) { return times[0] + times[1] + times[2]; }

// How many there are of each name.
using Tally = std::map<std::string, std::uint64_t, std::less<>>;

inline std::uint64_t count_in(const Tally& tally, std::string_view name) {
  const auto found = tally.find(name);
  return found != tally.end() ? found->second : 0;
}

// One version's figures, for a template or summed over the corpus.
struct Figures {
  PhaseTimes phases{};
  std::uint64_t input_bytes = 0;  // As this version's toolchain cuts the template.
  std::uint64_t output_bytes = 0;
  std::uint64_t errors = 0;
  explain::Cost cost;
  Tally hoisted;  // By the names in `hoisting_kinds`.

  Figures& operator+=(const Figures& other);
};

struct HoistingKind {
  std::size_t version;
  std::string_view key;
  std::string_view label;
};

inline constexpr HoistingKind hoisting_kinds[] = {
    {0, "staticRoots", "static trees"},
    {0, "reusedNodes", "nodes reused between renders"},
    {1, "cachedNodes", "cached trees"},
    {1, "stringifiedNodes", "nodes turned into HTML strings"},
    {1, "hoistedProps", "hoisted props objects"},
    {1, "cachedHandlers", "cached handlers"},
    {1, "reusedNodes", "nodes reused between renders"},
};

struct Problem {
  std::uint32_t line = 1;
  std::uint32_t column = 1;
  std::string message;
};

struct Compiled {
  Figures figures;
  std::string code;  // With Vue 2's static render functions, each on a line of its own.
  std::vector<Problem> errors;
};

struct TemplateReport {
  std::string file;
  ByVersion<Compiled> compiled;
  Tally differences;   // By kind.
  std::string record;  // Its entry in report.json, which also has the source, each node and each difference.
  Measurement runtime;

  // Whether this version reports errors and the other does not.
  bool fails_only_in(const Version& version) const {
    return compiled[version.index].figures.errors != 0 && compiled[1 - version.index].figures.errors == 0;
  }
};

// A file that gave no template to measure.
struct Omission {
  std::string file;
  std::string_view status;  // `skipped` or `failed`.
  std::string reason;
};

struct Totals {
  ByVersion<Figures> figures;
  Tally differences;
  Tally templates_by_difference;
};

// One run of a Google Benchmark case over the whole corpus.
struct BenchmarkRun {
  std::string name;
  std::int64_t passes = 0;
  double nanoseconds = 0;  // Of one pass.
  double bytes_per_second = 0;
  double allocations_per_template = 0;
};

struct Machine {
  int cores = 0;
  double megahertz = 0;
  bool is_optimised_build = false;
};

// Another compiler's speed beside ours, as scripts/compare-peers measures it.
struct Peer {
  std::string name;
  double megabytes_per_second = 0;
  double exact_share = -1;  // Of outputs equal to the official compiler's; negative where that does not apply.
  // How many times as fast vtc is: the median, the lowest and the highest of the rounds. 0 for vtc itself.
  double ratio = 0;
  double lowest_ratio = 0;
  double highest_ratio = 0;
};

// One figure in an earlier report and in this one.
struct Movement {
  enum class Unit : std::uint8_t { count, nanoseconds, bytes };

  std::string file;  // Empty for a sum over the templates that both reports have.
  std::string figure;
  Unit unit = Unit::count;
  std::uint64_t before = 0;
  std::uint64_t after = 0;
};

struct Comparison {
  std::string earlier_report;
  std::size_t shared_templates = 0;
  std::vector<Movement> totals;
  std::vector<Movement> templates;
  std::vector<std::string> added;
  std::vector<std::string> removed;
  std::vector<std::string> with_other_code;
  std::string caveat;  // Why some figures are not compared.
};

struct Report {
  std::vector<std::string> corpus;
  Machine machine;
  std::uint32_t items = 3;  // The length of every list.
  bool conditions_hold = true;
  std::optional<RuntimeSetup> runtime;
  std::vector<TemplateReport> templates;
  std::vector<Omission> omissions;
  std::vector<BenchmarkRun> benchmarks;
  std::vector<Peer> peers;
  std::optional<Comparison> comparison;

  Totals totals() const;
};

}  // namespace vtc::bench
