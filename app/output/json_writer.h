#pragma once

#include <cstdint>
#include <string_view>

#include "app/output/overfull.h"
#include "common/base/buffer.h"
#include "common/base/line_index.h"

namespace vtc::output {

// Writes one JSON value, on one line, into a buffer:
//   json.begin_object().key("tag").string("div").key("static").boolean(true).end_object();
class JsonWriter {
 public:
  JsonWriter(Arena& arena, Buffer& out);

  JsonWriter& begin_object();
  JsonWriter& end_object();
  JsonWriter& begin_array();
  JsonWriter& end_array();
  JsonWriter& key(std::string_view name);

  // Bytes that are not UTF-8, which a file name may hold, become U+FFFD.
  JsonWriter& string(std::string_view text);
  // A long string that is known to be UTF-8, such as generated code.
  JsonWriter& code(std::string_view text);
  JsonWriter& integer(std::int64_t number);
  JsonWriter& real(double number);
  JsonWriter& boolean(bool value);
  JsonWriter& null();
  // A value that is JSON already.
  JsonWriter& raw(std::string_view json);

  JsonWriter& position(Position position);
  // The members `start` and `end` of the open object.
  JsonWriter& span_members(const LineIndex& lines, Span span);

  // Whether the output is past `limits::printed_tree`.
  bool is_overfull() const { return output::is_overfull(*out_); }

 private:
  struct State;  // Keeps RapidJSON out of this header.

  Buffer* out_;
  State* state_;
};

}  // namespace vtc::output
