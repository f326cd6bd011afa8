#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "analysis/explain/cost.h"
#include "analysis/source/edit.h"
#include "common/base/list.h"
#include "common/base/span.h"

// A change to a template that cuts the cost of a re-render. Every Span is a byte range of the file.
namespace vtc::optimize {

using explain::Cost;
using explain::PerVersion;
using source::Edit;

struct RewriteKind {
  std::string_view id;
  std::string_view title;
};

// Which version's savings count.
enum class Target : std::uint8_t { both, vue2, vue3 };

// Vnodes no longer created plus vnodes no longer patched. Negative for a loss.
struct Saving : PerVersion<std::int64_t> {
  bool overflowed = false;  // A count that it comes from did, so it is good for ranking only.

  std::int64_t in(Target target) const { return (target != Target::vue3 ? v2 : 0) + (target != Target::vue2 ? v3 : 0); }

  Saving& operator+=(const Saving& other) {
    constexpr auto largest = static_cast<std::int64_t>(explain::largest_count);
    v2 = std::clamp(v2 + other.v2, -largest, largest);
    v3 = std::clamp(v3 + other.v3, -largest, largest);
    overflowed = overflowed || other.overflowed || std::abs(v2) == largest || std::abs(v3) == largest;
    return *this;
  }
};

struct Rewrite {
  const RewriteKind* kind = nullptr;
  Span span;                    // Holds all the edits.
  List<Edit> edits;             // In source order. Empty if only a script changes.
  std::string_view result;      // What `span` becomes.
  std::string_view script;      // A component option that goes with the edits; empty if none does.
  std::string_view condition;   // When it is safe.
  std::string_view assumption;  // What its counts take for granted beyond `explain`'s; may be empty.
  PerVersion<Cost> before;      // Of the whole template.
  PerVersion<Cost> after;

  Saving saving() const {
    const auto difference = [](Cost from, Cost to) {
      return static_cast<std::int64_t>(from.work()) - static_cast<std::int64_t>(to.work());
    };
    return Saving{} += {{difference(before.v2, after.v2), difference(before.v3, after.v3)},
                        explain::has_overflowed(before) || explain::has_overflowed(after)};
  }
};

}  // namespace vtc::optimize
