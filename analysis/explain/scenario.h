#pragma once

#include <cstdint>
#include <string_view>

#include "analysis/explain/cost.h"
#include "common/base/list.h"
#include "common/base/span.h"

namespace vtc::explain {

// The state that a re-render is counted in. What the template spells out, as in `n in 3` or `v-if="false"`, wins.
struct Scenario {
  std::uint32_t items = 3;      // The length of every list.
  bool conditions_hold = true;  // Whether each v-if and v-else-if is true.

  struct Exception {
    Span start_tag;  // Of the element that has the directive.
    std::uint32_t value = 0;
  };
  List<Exception> lengths;  // Both in source order.
  List<Exception> truths;

  std::uint64_t rows(std::string_view source, std::uint32_t element, Arena& arena) const;
  bool holds(std::string_view condition, std::uint32_t element, Arena& arena) const;
};

}  // namespace vtc::explain
