#include "common/base/utf8.h"

#include <utf8/core.h>

#include <algorithm>

#include "common/base/scan.h"
#include "common/base/text.h"

namespace vtc {
namespace {

// Every input byte passes here and nearly all are ASCII, so the decoder sees only the rest.
const char* skip_ascii(const char* at, const char* end) { return Scanner<byte_class::NonAscii>::find(at, end); }

}  // namespace

std::size_t find_invalid_utf8(std::string_view bytes) {
  const char* const end = bytes.data() + bytes.size();
  for (const char* at = skip_ascii(bytes.data(), end); at != end; at = skip_ascii(at, end)) {
    // A character that the window cuts in two starts the next window.
    const char* const window_end = at + std::min<std::ptrdiff_t>(end - at, 64);
    const char* const valid_end = utf8::find_invalid(at, window_end);
    if (valid_end == at) return static_cast<std::size_t>(at - bytes.data());
    at = valid_end;
  }
  return bytes.size();
}

std::string_view replace_invalid_utf8(Arena& arena, std::string_view bytes) {
  std::size_t invalid = find_invalid_utf8(bytes);
  if (invalid == bytes.size()) return bytes;
  Buffer out(arena);
  for (; invalid != bytes.size(); invalid = find_invalid_utf8(bytes)) {
    out << bytes.substr(0, invalid) << "\xEF\xBF\xBD";
    bytes.remove_prefix(invalid + 1);
  }
  return (out << bytes).view();
}

}  // namespace vtc
