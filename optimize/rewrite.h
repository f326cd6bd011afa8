#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "analysis/explain/cost.h"
#include "analysis/explain/premise.h"
#include "common/base/name_map.h"
#include "migration/audit/rule.h"

// A change to a component that cuts the cost of a re-render.
namespace vtc::optimize {

using explain::Cost;
using explain::PerVersion;
using explain::Premise;
using source::Edit;

// Of a rule it has the id and the summary, so that `fix` can apply it.
using RewriteKind = audit::Rule;

// Which version's savings count.
enum class Target : std::uint8_t { both, vue2, vue3 };

// Vnodes or nanoseconds. Negative for a loss.
struct Saving : PerVersion<std::int64_t> {
  bool overflowed = false;  // A count that it comes from did, so it is good for ranking only.

  std::int64_t in(Target target) const { return (target != Target::vue3 ? v2 : 0) + (target != Target::vue2 ? v3 : 0); }
  std::int64_t best_in(Target target) const { return target == Target::both ? std::max(v2, v3) : in(target); }

  Saving& operator+=(const Saving& other) {
    constexpr auto largest = static_cast<std::int64_t>(explain::largest_count);
    v2 = std::clamp(v2 + other.v2, -largest, largest);
    v3 = std::clamp(v3 + other.v3, -largest, largest);
    overflowed = overflowed || other.overflowed || std::abs(v2) == largest || std::abs(v3) == largest;
    return *this;
  }
};

// Why a rewrite is not in the default list.
enum class Omission : std::uint8_t { none, unconfirmed, small, other_version };

// The renders that a rewrite spares a child component.
struct SparedChild {
  PerVersion<std::uint64_t> renders;
  PerVersion<Cost> cost;     // Of one.
  bool is_measured = false;  // Its template was read.
};

struct Rewrite {
  const RewriteKind* kind = nullptr;
  std::string_view file;      // That holds the template. Files are named as reports name them.
  Span span;                  // Holds all the edits of the template.
  Span reach;                 // The same with all the elements whose work it saves.
  std::string_view original;  // The text of `span`,
  std::string_view result;    // and what that becomes.
  List<Edit> edits;           // Of all files, sorted within each.
  std::string_view script;    // The code that goes with it; empty if none does.
  bool is_whole = true;       // `edits` add that code too.
  // The names that this code declares, each with what it stands for. Rewrites for one value share a name.
  NameMap<std::string_view> new_members;
  bool is_safe = true;
  std::string_view condition;  // What was confirmed if it is safe, and otherwise what is left to check.
  Omission omission = Omission::none;

  std::string_view assumption;  // What its counts take for granted beyond `explain`'s; may be empty.
  List<Premise> premises;       // The part of that which `explain` can be told.
  std::optional<SparedChild> child;
  PerVersion<Cost> before;  // Of the whole template, and of the child's renders.
  PerVersion<Cost> after;
  Saving time;
  Saving time_with_long_lists;

  // Vnodes no longer created plus vnodes no longer patched.
  Saving saving() const {
    const auto difference = [](Cost from, Cost to) {
      return static_cast<std::int64_t>(from.work()) - static_cast<std::int64_t>(to.work());
    };
    return Saving{} += {{difference(before.v2, after.v2), difference(before.v3, after.v3)},
                        explain::has_overflowed(before) || explain::has_overflowed(after)};
  }
};

}  // namespace vtc::optimize
