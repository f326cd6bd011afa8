#include "common/base/quote.h"

#include "common/base/scan.h"

namespace vtc {
namespace {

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

}  // namespace

void append_escaped(Buffer& out, std::string_view text) {
  for (std::size_t from = 0; from < text.size();) {
    const std::size_t special = ByteScanner<' ', '"', '\\'>::find(text, from);
    out << text.substr(from, special - from);
    if (special < text.size()) append_escape_sequence(out, text[special]);
    from = special + 1;
  }
}

void append_quoted(Buffer& out, std::string_view text) {
  out << '"';
  append_escaped(out, text);
  out << '"';
}

std::string_view quoted(Arena& arena, std::string_view text) {
  Buffer out(arena, text.size() + 2);
  append_quoted(out, text);
  return out.view();
}

}  // namespace vtc
