#include "common/base/encoding.h"

#include "common/base/buffer.h"
#include "common/base/limits.h"
#include "common/base/line_index.h"
#include "common/base/utf8.h"

namespace vtc {

DecodedFile decode_file(std::string_view bytes, Arena& arena) {
  if (bytes.size() > limits::file_size) return {.refusal = limits::file_too_large.message};
  // UTF-16 without its mark passes for UTF-8 if it is all ASCII, but for a zero in every other byte.
  const bool has_zero_halves =
      bytes.size() >= 4 && ((bytes[0] == 0 && bytes[2] == 0) || (bytes[1] == 0 && bytes[3] == 0));
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") || has_zero_halves) {
    return {.refusal = "the file is UTF-16 or UTF-32; save it as UTF-8"};
  }
  if (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
  const std::size_t invalid = find_invalid_utf8(bytes);
  if (invalid == bytes.size()) return {.text = bytes};

  const Position position = LineIndex(arena, bytes.substr(0, invalid)).position(static_cast<std::uint32_t>(invalid));
  Buffer refusal(arena);
  refusal << "the file is not valid UTF-8 at line " << position.line << ", column " << position.column
          << "; if it is in a legacy encoding such as Latin-1, save it as UTF-8";
  return {.refusal = refusal.view()};
}

}  // namespace vtc
