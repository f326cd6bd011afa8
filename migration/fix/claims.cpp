#include "migration/fix/claims.h"

namespace vtc::fix {

bool Claims::is_free(Span span) const {
  // Claims lie apart, so only the last one that starts before `span` can reach into it.
  auto claim = spans_.lower_bound({span.begin, 0});
  if (claim != spans_.begin()) --claim;
  for (; claim != spans_.end() && claim->first <= span.end; ++claim) {
    const Span other{claim->first, claim->second};
    const bool overlaps = other.begin < span.end && span.begin < other.end;
    if (overlaps || (other.end >= span.begin && (other.empty() || span.empty()))) return false;
  }
  return true;
}

}  // namespace vtc::fix
