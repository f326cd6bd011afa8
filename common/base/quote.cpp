#include "common/base/quote.h"

#include "common/base/scan.h"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

namespace vtc {
namespace {

constexpr std::size_t piece_size = 4096;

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
// Gives how much of `text` it has written: it stops short of the rarer escapes.
[[gnu::target("ssse3")]] std::size_t append_common_escapes(Buffer& out, std::string_view text) {
  using namespace byte_class;
  using RareEscape = Scanner<Range<0, '\n' - 1>, Range<'\n' + 1, 0x1F>>;
  static constexpr Spread spread;
  const __m128i backslashes = _mm_set1_epi8('\\');
  char* const begin = out.room((text.size() + chunk_size) * 2);
  char* to = begin;
  std::size_t done = 0;
  while (done < text.size()) {
    const std::size_t size = std::min<std::size_t>(text.size() - done, chunk_size);
    const Chunk chunk = load_short(text.data() + done, size);
    const std::uint64_t lanes = (1U << size) - 1;
    if ((RareEscape::match(chunk) & lanes) != 0) break;
    const std::uint64_t escaped = AnyOf<'"', '\\', '\n'>::match(chunk) & lanes;
    const auto letters = reinterpret_cast<__m128i>(chunk ^ ((chunk == '\n') & ('\n' ^ 'n')));
    const auto write_half = [&to](std::size_t set, __m128i shuffled) {
      _mm_storeu_si128(reinterpret_cast<__m128i*>(to), shuffled);
      to += spread.sizes[set];
    };
    const auto shuffle = [](std::size_t set) { return load_bytes<__m128i>(spread.shuffles[set].data()); };
    write_half(escaped & 0xFF, _mm_shuffle_epi8(_mm_unpacklo_epi64(letters, backslashes), shuffle(escaped & 0xFF)));
    write_half(escaped >> 8, _mm_shuffle_epi8(_mm_unpackhi_epi64(letters, backslashes), shuffle(escaped >> 8)));
    to -= chunk_size - size;
    done += size;
  }
  out.advance(static_cast<std::size_t>(to - begin));
  return done;
}

constexpr std::size_t wide_chunk_size = 32;

// The same for whole wide chunks. Each byte becomes a pair, with a backslash or a zero in front, and the zeros go.
[[gnu::target("avx512bw,avx512vbmi2,popcnt")]] std::size_t append_wide_escapes(Buffer& out, std::string_view text) {
  char* const begin = out.room(text.size() * 2);
  char* to = begin;
  std::size_t done = 0;
  for (; done + wide_chunk_size <= text.size(); done += wide_chunk_size) {
    const __m512i bytes = _mm512_cvtepu8_epi16(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(&text[done])));
    const __mmask32 line_feeds = _mm512_cmpeq_epi16_mask(bytes, _mm512_set1_epi16('\n'));
    if (_mm512_cmplt_epu16_mask(bytes, _mm512_set1_epi16(' ')) != line_feeds) break;
    const __mmask32 marks = _mm512_cmpeq_epi16_mask(bytes, _mm512_set1_epi16('"')) |
                            _mm512_cmpeq_epi16_mask(bytes, _mm512_set1_epi16('\\'));
    __m512i pairs = _mm512_slli_epi16(bytes, 8);
    pairs = _mm512_mask_add_epi16(pairs, marks, pairs, _mm512_set1_epi16('\\'));
    pairs = _mm512_mask_mov_epi16(pairs, line_feeds, _mm512_set1_epi16('\\' | 'n' << 8));
    const __mmask64 kept = _mm512_test_epi8_mask(pairs, pairs);
    _mm512_storeu_si512(to, _mm512_mask_compress_epi8(pairs, kept, pairs));
    to += __builtin_popcountll(kept);
  }
  out.advance(static_cast<std::size_t>(to - begin));
  return done;
}

// A piece at a time, which bounds the room that is asked for. Gives the rest, which starts near a rarer escape.
std::string_view append_by_vectors(Buffer& out, std::string_view text) {
  constexpr std::size_t shortest_for_wide_chunks = 256;
  for (std::size_t done = piece_size; done == piece_size; text.remove_prefix(done)) {
    const std::string_view piece = text.substr(0, piece_size);
    const bool goes_wide = piece.size() >= shortest_for_wide_chunks && __builtin_cpu_supports("avx512vbmi2") &&
                           __builtin_cpu_supports("avx512bw");
    done = goes_wide ? append_wide_escapes(out, piece) : 0;
    if (__builtin_cpu_supports("ssse3")) done += append_common_escapes(out, piece.substr(done));
  }
  return text;
}
#endif

}  // namespace

void append_escaped(Buffer& out, std::string_view text) {
  out.room(text.size() + text.size() / 4 + 2 * std::min(text.size(), piece_size));  // Grow once.
  while (!text.empty()) {
#if defined(__x86_64__)
    text = append_by_vectors(out, text);
    if (text.empty()) return;
#endif
    const std::size_t special = NeedsEscape::find(text);
    out << text.substr(0, special);
    if (special == text.size()) return;
    append_escape_sequence(out, text[special]);
    text.remove_prefix(special + 1);
  }
}

void append_quoted_with_escapes(Buffer& out, std::string_view text) {
  append_escaped(out << '"', text);
  out << '"';
}

std::string_view quoted(Arena& arena, std::string_view text) {
  Buffer out(arena, text.size() + 2);
  append_quoted(out, text);
  return out.view();
}

}  // namespace vtc
