#include "common/base/quote.h"

#include "common/base/scan.h"

#if defined(__x86_64__)
#include <tmmintrin.h>
#endif

namespace vtc {
namespace {

using NeedsEscape = Scanner<byte_class::Control, byte_class::OneOf<'"', '\\'>>;

void append_escape_sequence(Buffer& out, char byte) {
  constexpr std::string_view hex_digits = "0123456789abcdef";
  switch (byte) {
    case '"': out << "\\\""; break;
    case '\\': out << "\\\\"; break;
    case '\n': out << "\\n"; break;
    case '\r': out << "\\r"; break;
    case '\t': out << "\\t"; break;
    case '\b': out << "\\b"; break;
    case '\f': out << "\\f"; break;
    default: out << "\\u00" << hex_digits[byte >> 4] << hex_digits[byte & 0xF];
  }
}

#if defined(__x86_64__)
// For each set of bytes among eight, the shuffle that puts a backslash, which waits in lane 8, in front of them.
struct Spread {
  std::array<std::array<char, chunk_size>, 256> shuffles{};
  std::array<std::uint8_t, 256> sizes{};

  constexpr Spread() {
    for (std::size_t set = 0; set < shuffles.size(); ++set) {
      for (char lane = 0; lane < 8; ++lane) {
        if ((set >> lane & 1) != 0) shuffles[set][sizes[set]++] = 8;
        shuffles[set][sizes[set]++] = lane;
      }
    }
  }
};

// Generated code has a quote or a line feed every few bytes, so a branch for each would mostly be mispredicted.
// Gives how much of `text` it has written: it stops short of the end, and of the rarer escapes.
[[gnu::target("ssse3")]] std::size_t append_common_escapes(Buffer& out, std::string_view text) {
  using namespace byte_class;
  using RareEscape = Scanner<Range<0, '\n' - 1>, Range<'\n' + 1, 0x1F>>;
  static constexpr Spread spread;
  const __m128i backslashes = _mm_set1_epi8('\\');
  char* const begin = out.room(text.size() * 2);
  char* to = begin;
  std::size_t done = 0;
  for (; done + chunk_size <= text.size(); done += chunk_size) {
    const auto chunk = load_bytes<Chunk>(text.data() + done);
    if (RareEscape::match(chunk) != 0) break;
    const std::uint64_t escaped = AnyOf<'"', '\\', '\n'>::match(chunk);
    const auto letters = reinterpret_cast<__m128i>(chunk ^ ((chunk == '\n') & ('\n' ^ 'n')));
    const __m128i halves[] = {_mm_unpacklo_epi64(letters, backslashes), _mm_unpackhi_epi64(letters, backslashes)};
    for (int half = 0; half < 2; ++half) {
      const std::size_t set = escaped >> (half * 8) & 0xFF;
      const __m128i shuffle = _mm_loadu_si128(reinterpret_cast<const __m128i*>(spread.shuffles[set].data()));
      _mm_storeu_si128(reinterpret_cast<__m128i*>(to), _mm_shuffle_epi8(halves[half], shuffle));
      to += spread.sizes[set];
    }
  }
  out.advance(static_cast<std::size_t>(to - begin));
  return done;
}
#endif

}  // namespace

void append_escaped(Buffer& out, std::string_view text) {
  out.room(text.size() + text.size() / 4);  // Grow once.
  while (!text.empty()) {
#if defined(__x86_64__)
    constexpr std::size_t piece_size = 4096;  // Bounds the room that is asked for.
    if (text.size() >= chunk_size && __builtin_cpu_supports("ssse3")) {
      const std::size_t done = append_common_escapes(out, text.substr(0, piece_size));
      text.remove_prefix(done);
      if (done == piece_size) continue;
    }
#endif
    const std::size_t special = NeedsEscape::find(text);
    out << text.substr(0, special);
    if (special == text.size()) return;
    append_escape_sequence(out, text[special]);
    text.remove_prefix(special + 1);
  }
}

void append_quoted(Buffer& out, std::string_view text) {
  if (NeedsEscape::occurs_in(text)) {
    append_escaped(out << '"', text);
    out << '"';
    return;
  }
  char* const begin = out.room(text.size() + 2);
  *begin = '"';
  *copy_bytes(begin + 1, text) = '"';
  out.advance(text.size() + 2);
}

std::string_view quoted(Arena& arena, std::string_view text) {
  Buffer out(arena, text.size() + 2);
  append_quoted(out, text);
  return out.view();
}

}  // namespace vtc
