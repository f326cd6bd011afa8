#pragma once

#include <cstdint>
#include <string_view>

#include "common/base/buffer.h"
#include "common/base/list.h"
#include "common/base/span.h"

namespace vtc {

// Text that was made from a source, such as the HTML of some Pug or the value of a string literal, with the way back.
struct MappedText {
  // It lasts until the next one begins. Where it is as long as its origin, the two match byte for byte.
  struct Piece {
    std::uint32_t begin;
    Span origin;
  };

  std::string_view text;
  List<Piece> pieces;

  // Where the byte at `offset` came from.
  std::uint32_t origin_at(std::uint32_t offset) const;
  // The end of what gave the byte before `offset`.
  std::uint32_t origin_before(std::uint32_t offset) const;
  // Never reversed, although pieces may be in another order than their origins.
  Span origin_of(Span span) const;
};

class MappedTextBuilder {
 public:
  MappedTextBuilder(Arena& arena, std::size_t capacity) : arena_(&arena), text_(arena, capacity) {}

  std::uint32_t size() const { return static_cast<std::uint32_t>(text_.size()); }
  std::string_view view() const { return text_.view(); }
  void append(std::string_view text, Span origin);
  // For text that stands for no bytes of the source.
  void append_at(std::string_view text, std::uint32_t origin) { append(text, {origin, origin}); }
  void truncate(std::uint32_t size);
  MappedText finish() const { return {text_.view(), pieces_}; }

 private:
  Arena* arena_;
  Buffer text_;
  List<MappedText::Piece> pieces_;
};

}  // namespace vtc
