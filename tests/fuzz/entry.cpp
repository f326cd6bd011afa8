#include "tests/fuzz/input.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  if (size == 0) return 0;
  static vtc::Arena arena;
  arena.reset();
  const std::string_view text(reinterpret_cast<const char*>(bytes) + 1, size - 1);
  vtc::fuzz::check({bytes[0], vtc::replace_invalid_utf8(arena, text)}, arena);
  return 0;
}
