#include "app/output/audit/worst_first.h"

#include <algorithm>

namespace vtc::output {

std::vector<const audit::Finding*> worst_first(const audit::Report& report) {
  std::vector<const audit::Finding*> findings;
  for (const audit::FileReport& file : report.files) {
    for (const audit::Finding& finding : file.findings) findings.push_back(&finding);
  }
  std::stable_sort(findings.begin(), findings.end(), [](const audit::Finding* left, const audit::Finding* right) {
    return std::pair(left->severity, left->certainty) > std::pair(right->severity, right->certainty);
  });
  return findings;
}

}  // namespace vtc::output
