#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "migration/audit/finding.h"

namespace vtc::output {

// What the findings of one file are known by when their lines move. Each is a hash, a colon, and a count among equals.
class Fingerprints {
 public:
  // Both must outlive this.
  Fingerprints(std::string_view file, std::string_view text);

  // The only one that GitHub's code scanning reads. Its upload action works it out too, and warns of any other value.
  // Lines count from 1.
  std::string of_line(std::uint32_t line) const;
  // Of the file, the rule and the marked code without whitespace. To be asked once for each finding, in order.
  std::string of_next(const audit::Finding& finding);

 private:
  struct Line {
    std::uint64_t hash;
    std::uint32_t occurrence;
  };

  std::string_view file_;
  std::string_view text_;
  std::vector<Line> lines_;
  std::unordered_map<std::uint64_t, std::uint32_t> finding_counts_;
};

}  // namespace vtc::output
