#pragma once

#include <span>
#include <vector>

namespace vtc::bench {

// The value below which that share of them lies. There is at least one.
double quantile(std::vector<double> values, double share);

// Spearman's: 1 if both rise together, 0 if neither tells of the other.
double rank_correlation(std::span<const double> first, std::span<const double> second);

struct CostFit {
  std::vector<double> costs;  // Of one of each kind.
  double typical_error = 0;   // The median, as a share of the time.
};

// The costs, none negative, whose sums come nearest to the times. Errors count relative to the time, so that a large
// template weighs no more than a small one. Each row of `amounts` has a number for each kind, and one is positive.
CostFit fit_costs(const std::vector<std::vector<double>>& amounts, std::span<const double> times);

}  // namespace vtc::bench
