#pragma once

#include <cstdint>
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
  std::int64_t in(Target target) const { return (target != Target::vue3 ? v2 : 0) + (target != Target::vue2 ? v3 : 0); }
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
    return {{difference(before.v2, after.v2), difference(before.v3, after.v3)}};
  }
};

}  // namespace vtc::optimize
