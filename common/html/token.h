#pragma once

#include <cstdint>
#include <span>

#include "common/base/span.h"

namespace vtc::html {

enum class TokenKind : std::uint8_t {
  end,
  text,           // Character references are still encoded.
  raw_text,       // The body of an element such as <script>. In Vue 2 an end tag always follows, and it may be empty.
  trailing_text,  // The rest of the input, after markup that never ends.
  interpolation,  // Vue 3 only: Vue 2 looks for delimiters later, in decoded text.
  start_tag,
  end_tag,     // In Vue 2 its span is empty where raw text has no end tag; trailing text follows.
  broken_tag,  // A tag that gives no element. Vue 2 drops it up to the first bad byte; in Vue 3 the input ended.
  comment,
  cdata,                   // Vue 3 only.
  processing_instruction,  // Vue 3 only.
  declaration,             // A doctype, `<![if …]>` or the like, which no tree keeps.
};

enum class ValueForm : std::uint8_t { none, unquoted, single_quoted, double_quoted };

struct Attribute {
  Span span;  // From the name to the closing quote.
  Span name;
  Span value;  // Without quotes.
  ValueForm form = ValueForm::none;
  bool has_ampersand = false;  // If not, the value needs no decoding.
  // If so, it is whole and has no fault, and its name is ASCII without `.`, `[` or a backslash.
  bool is_plain = false;
};

// What Vue 3 reports while it scans. Vue 2 passes over all of these in silence.
enum class FaultKind : std::uint8_t {
  end_before_tag_name,
  end_in_cdata,
  end_in_comment,
  end_in_tag,
  end_in_interpolation,
  missing_end_tag_name,
  bad_byte_in_attribute_name,
  bad_byte_in_unquoted_value,
  equals_before_attribute_name,
  stray_slash_in_tag,
};

struct Fault {
  FaultKind kind;
  std::uint32_t offset;
};

// A token and its lists are valid until the next one is read.
struct Token {
  TokenKind kind = TokenKind::end;
  bool self_closing = false;
  bool has_ampersand = false;       // If not, a text needs no decoding.
  bool last_attribute_cut = false;  // In a broken tag: the input ended inside the last attribute.
  Span span;
  Span content;  // A tag's name, or what lies between the other kinds' delimiters.
  std::span<const Attribute> attributes;
  std::span<const Fault> faults;  // In source order.
};

}  // namespace vtc::html
