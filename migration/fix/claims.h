#pragma once

#include <cstdint>
#include <set>
#include <utility>

#include "common/base/span.h"

namespace vtc::fix {

// The parts of a text that other fixes of this pass edit.
class Claims {
 public:
  // Two replacements may touch. An insertion may touch nothing, since the right order would be unknown.
  bool is_free(Span span) const;
  void claim(Span span) { spans_.emplace(span.begin, span.end); }

 private:
  std::set<std::pair<std::uint32_t, std::uint32_t>> spans_;
};

}  // namespace vtc::fix
