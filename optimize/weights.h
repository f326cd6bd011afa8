#pragma once

#include "analysis/explain/cost.h"

namespace vtc::optimize {

// An amount of each kind of work that a re-render does, or the nanoseconds that one unit of it takes.
struct Work {
  double created = 0;
  double patched = 0;
  double child_renders = 0;  // Without the child's own vnodes.
  double dom_writes = 0;
  double memo_values = 0;
};

// From scripts/bench-rewrites; docs/optimize.md gives the method.
inline constexpr explain::PerVersion<Work> weights{
    {.created = 100, .patched = 150, .child_renders = 1260, .dom_writes = 120},
    {.created = 70, .patched = 350, .child_renders = 1470, .dom_writes = 770, .memo_values = 120},
};

constexpr double nanoseconds(const Work& work, const Work& weight) {
  return work.created * weight.created + work.patched * weight.patched + work.child_renders * weight.child_renders +
         work.dom_writes * weight.dom_writes + work.memo_values * weight.memo_values;
}

// A rewrite is worth a reader's time if it saves this much, as it is counted or once its lists are long.
inline constexpr std::int64_t least_nanoseconds_to_list = 2000;
// One that leaves a condition to check takes more of that time, so it must save more, or more often.
inline constexpr std::int64_t least_nanoseconds_to_check = 5000;
// A child of this size is worth sparing even at a click.
inline constexpr std::uint64_t least_vnodes_of_costly_child = 60;
inline constexpr std::uint32_t long_list_items = 25;

}  // namespace vtc::optimize
