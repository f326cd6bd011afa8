#include "app/output/json_writer.h"

#include <rapidjson/writer.h>

#include "common/base/quote.h"
#include "common/base/utf8.h"

namespace vtc::output {

// NOLINTBEGIN(readability-identifier-naming): RapidJSON chooses these names.
struct BufferStream {
  using Ch = char;
  void Put(char byte) const { *out << byte; }
  void Flush() {}

  Buffer* out;
};

struct ArenaAllocator {
  void* Realloc(void* old, std::size_t old_size, std::size_t size) const {
    void* const memory = arena->allocate(size);
    if (old != nullptr) std::memcpy(memory, old, old_size);
    return memory;
  }
  static void Free(void* /*memory*/) {}

  Arena* arena;
};
// NOLINTEND(readability-identifier-naming)

struct JsonWriter::State {
  State(Arena& arena, Buffer& out) : stream{&out}, allocator{&arena}, writer(stream, &allocator) {}

  BufferStream stream;
  ArenaAllocator allocator;
  rapidjson::Writer<BufferStream, rapidjson::UTF8<>, rapidjson::UTF8<>, ArenaAllocator> writer;
};

// The state owns only arena memory, so it needs no destructor call.
JsonWriter::JsonWriter(Arena& arena, Buffer& out)
    : out_(&out), state_(new (arena.allocate(sizeof(State))) State(arena, out)) {}

JsonWriter& JsonWriter::begin_object() {
  state_->writer.StartObject();
  return *this;
}

JsonWriter& JsonWriter::end_object() {
  state_->writer.EndObject();
  return *this;
}

JsonWriter& JsonWriter::begin_array() {
  state_->writer.StartArray();
  return *this;
}

JsonWriter& JsonWriter::end_array() {
  state_->writer.EndArray();
  return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) { return string(name); }

JsonWriter& JsonWriter::string(std::string_view text) {
  if (!Scanner<NeedsEscape::Class, byte_class::NonAscii>::occurs_in_value(text)) {
    state_->writer.RawValue("", 0, rapidjson::kStringType);
    out_->append('"', text, '"');
    return *this;
  }
  text = replace_invalid_utf8(*state_->allocator.arena, text);
  if (!NeedsEscape::occurs_in(text)) return code(text);
  state_->writer.String(text.empty() ? "" : text.data(), static_cast<rapidjson::SizeType>(text.size()));
  return *this;
}

JsonWriter& JsonWriter::code(std::string_view text) {
  // RapidJSON writes the separator, and the vectorised escaper the string.
  state_->writer.RawValue("", 0, rapidjson::kStringType);
  append_quoted(*out_, text);
  return *this;
}

JsonWriter& JsonWriter::integer(std::int64_t number) {
  state_->writer.Int64(number);
  return *this;
}

JsonWriter& JsonWriter::real(double number) {
  state_->writer.Double(number);
  return *this;
}

JsonWriter& JsonWriter::boolean(bool value) {
  state_->writer.Bool(value);
  return *this;
}

JsonWriter& JsonWriter::null() {
  state_->writer.Null();
  return *this;
}

JsonWriter& JsonWriter::raw(std::string_view json) {
  state_->writer.RawValue("", 0, rapidjson::kObjectType);
  *out_ << json;
  return *this;
}

JsonWriter& JsonWriter::position(Position position) {
  begin_object().key("line").integer(position.line).key("column").integer(position.column);
  return key("offset").integer(position.offset).end_object();
}

JsonWriter& JsonWriter::span_members(const LineIndex& lines, Span span) {
  return key("start").position(lines.position(span.begin)).key("end").position(lines.position(span.end));
}

}  // namespace vtc::output
