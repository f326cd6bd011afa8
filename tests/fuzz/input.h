#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "common/base/diagnostic.h"
#include "common/base/text.h"
#include "common/base/utf8.h"

namespace vtc::fuzz {

// The first byte chooses the options. The rest is the text, made valid UTF-8, since anything else is refused on
// reading.
struct Input {
  std::uint8_t choices = 0;
  std::string_view text;

  bool has(int bit) const { return (choices >> bit & 1) != 0; }
};

// Each fuzzer defines this.
void check(const Input& input, Arena& arena);

inline void require(bool holds, const char* property) {
  if (holds) return;
  std::fprintf(stderr, "broken property: %s\n", property);
  std::abort();
}

inline void require_utf8(std::string_view text) {
  require(find_invalid_utf8(text) == text.size(), "all output is UTF-8");
}

inline void require_inside(Span span, std::string_view text) {
  require(span.begin <= span.end && span.end <= text.size(), "a span lies inside its text");
  for (const std::uint32_t offset : {span.begin, span.end}) {
    require(offset == text.size() || !is_utf8_continuation(text[offset]), "a span cuts no character");
  }
}

inline void require_sound(const List<Diagnostic>& diagnostics, std::string_view text) {
  for (const Diagnostic& diagnostic : diagnostics) {
    require_inside(diagnostic.span, text);
    require(!diagnostic.message.empty(), "a diagnostic has a message");
    require_utf8(diagnostic.message);
  }
}

}  // namespace vtc::fuzz
