#include "bench/runtime/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace vtc::bench {
namespace {

constexpr int fitting_steps = 1000;

// Around their mean. Equal values share a rank.
std::vector<double> centred_ranks(std::span<const double> values) {
  std::vector<double> sorted(values.begin(), values.end());
  std::sort(sorted.begin(), sorted.end());
  std::vector<double> ranks;
  for (const double value : values) {
    const auto [first, last] = std::equal_range(sorted.begin(), sorted.end(), value);
    ranks.push_back(static_cast<double>((first - sorted.begin()) - (sorted.end() - last)));
  }
  return ranks;
}

double dot_product(const std::vector<double>& left, const std::vector<double>& right) {
  return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
}

}  // namespace

double quantile(std::vector<double> values, double share) {
  std::sort(values.begin(), values.end());
  const double place = share * static_cast<double>(values.size() - 1);
  const auto below = static_cast<std::size_t>(place);
  return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)], place - std::floor(place));
}

double rank_correlation(std::span<const double> first, std::span<const double> second) {
  const std::vector<double> left = centred_ranks(first);
  const std::vector<double> right = centred_ranks(second);
  const double scale = std::sqrt(dot_product(left, left) * dot_product(right, right));
  return scale == 0 ? 0 : dot_product(left, right) / scale;
}

// A gamma regression. Each step multiplies a cost by how far the templates with that kind of work are underestimated,
// which keeps it from turning negative.
CostFit fit_costs(const std::vector<std::vector<double>>& amounts, std::span<const double> times) {
  const std::size_t kinds = amounts.front().size();
  std::vector<double> costs(kinds, 1);
  for (int step = 0; step < fitting_steps; ++step) {
    std::vector<double> measured(kinds);
    std::vector<double> expected(kinds);
    for (std::size_t row = 0; row < amounts.size(); ++row) {
      const double predicted = dot_product(amounts[row], costs);
      for (std::size_t kind = 0; kind < kinds; ++kind) {
        measured[kind] += amounts[row][kind] * times[row] / (predicted * predicted);
        expected[kind] += amounts[row][kind] / predicted;
      }
    }
    for (std::size_t kind = 0; kind < kinds; ++kind)
      costs[kind] *= expected[kind] == 0 ? 0 : measured[kind] / expected[kind];
  }
  std::vector<double> errors(amounts.size());
  for (std::size_t row = 0; row < amounts.size(); ++row) {
    errors[row] = std::abs(dot_product(amounts[row], costs) / times[row] - 1);
  }
  return {costs, quantile(errors, 0.5)};
}

}  // namespace vtc::bench
