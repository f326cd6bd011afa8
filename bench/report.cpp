#include "bench/report.h"

namespace vtc::bench {

Figures& Figures::operator+=(const Figures& other) {
  for (std::size_t phase = 0; phase < phases.size(); ++phase) phases[phase] += other.phases[phase];
  input_bytes += other.input_bytes;
  output_bytes += other.output_bytes;
  errors += other.errors;
  cost += other.cost;
  for (const auto& [kind, count] : other.hoisted) hoisted[kind] += count;
  return *this;
}

Totals Report::totals() const {
  Totals totals;
  for (const TemplateReport& entry : templates) {
    for (const Version& version : versions) totals.figures[version.index] += entry.compiled[version.index].figures;
    for (const auto& [kind, count] : entry.differences) {
      totals.differences[kind] += count;
      ++totals.templates_by_difference[kind];
    }
  }
  return totals;
}

}  // namespace vtc::bench
