#include "common/base/utf8.h"

#include <utf8/core.h>

#include <algorithm>

#include "common/base/scan.h"
#include "common/base/text.h"

namespace vtc {
namespace {

// Every input byte passes here and nearly all are ASCII, so the decoder sees only the rest.
const char* skip_ascii(const char* at, const char* end) {
  using NonAscii = Scanner<byte_class::NonAscii>;
  for (; end - at >= 4 * chunk_size; at += 4 * chunk_size) {
    const auto chunk = [at](int index) { return load_bytes<Chunk>(at + index * chunk_size); };
    if (NonAscii::match(chunk(0) | chunk(1) | chunk(2) | chunk(3)) != 0) break;
  }
  return NonAscii::find(at, end);
}

// The lanes that are wrong, or that start a character with more rules than its length. Two bytes before `at` are read.
Chunk doubtful_lanes(const char* at) {
  using namespace byte_class;
  using Continuation = Range<-128, static_cast<signed char>(0xBF)>;
  using LeadOfTwoOrMore = Range<static_cast<signed char>(0xC0), -1>;
  using LeadOfThreeOrMore = Range<static_cast<signed char>(0xE0), -1>;
  using RareLead = Either<OneOf<'\xC0', '\xC1', '\xE0', '\xED'>, Range<static_cast<signed char>(0xF0), -1>>;
  const auto chunk = load_bytes<Chunk>(at);
  const auto must_continue =
      LeadOfTwoOrMore::test(load_bytes<Chunk>(at - 1)) | LeadOfThreeOrMore::test(load_bytes<Chunk>(at - 2));
  return reinterpret_cast<Chunk>((must_continue ^ Continuation::test(chunk)) | RareLead::test(chunk));
}

// Without a branch for each character, which is what makes a file in Chinese slow to decode. All before `first` is
// ASCII.
bool is_surely_valid(std::string_view bytes, std::size_t first) {
  if (first < 2 || bytes.size() < 2 + chunk_size || !is_ascii(bytes.back())) return false;
  const std::size_t last = bytes.size() - chunk_size;
  Chunk doubts = doubtful_lanes(bytes.data() + last);
  for (std::size_t index = first; index < last; index += chunk_size) doubts |= doubtful_lanes(bytes.data() + index);
  return mask_of(doubts) == 0;
}

}  // namespace

std::size_t find_invalid_utf8(std::string_view bytes) {
  const char* const end = bytes.data() + bytes.size();
  const char* at = skip_ascii(bytes.data(), end);
  if (at == end || is_surely_valid(bytes, static_cast<std::size_t>(at - bytes.data()))) return bytes.size();
  for (; at != end; at = skip_ascii(at, end)) {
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
