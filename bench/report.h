#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/explain/cost.h"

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

struct Report {
  std::vector<std::string> corpus;
  Machine machine;
  std::vector<TemplateReport> templates;
  std::vector<Omission> omissions;
  std::vector<BenchmarkRun> benchmarks;

  Totals totals() const;
};

}  // namespace vtc::bench
