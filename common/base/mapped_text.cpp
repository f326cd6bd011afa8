#include "common/base/mapped_text.h"

#include <algorithm>

namespace vtc {
namespace {

struct FoundPiece {
  Span span;
  Span origin;

  bool is_verbatim() const { return span.size() == origin.size(); }
};

FoundPiece piece_holding(const MappedText& mapped, std::uint32_t offset) {
  const MappedText::Piece* const next =
      std::partition_point(mapped.pieces.begin(), mapped.pieces.end(),
                           [offset](const MappedText::Piece& piece) { return piece.begin <= offset; });
  const std::size_t end = next != mapped.pieces.end() ? next->begin : mapped.text.size();
  return {make_span(next[-1].begin, end), next[-1].origin};
}

}  // namespace

std::uint32_t MappedText::origin_at(std::uint32_t offset) const {
  if (pieces.empty()) return 0;
  if (offset >= text.size()) return pieces.back().origin.end;
  const FoundPiece piece = piece_holding(*this, offset);
  return piece.origin.begin + (piece.is_verbatim() ? offset - piece.span.begin : 0);
}

std::uint32_t MappedText::origin_before(std::uint32_t offset) const {
  if (offset == 0 || offset > text.size()) return origin_at(offset);
  const FoundPiece piece = piece_holding(*this, offset - 1);
  return piece.origin.end - (piece.is_verbatim() ? piece.span.end - offset : 0);
}

Span MappedText::origin_of(Span span) const {
  const std::uint32_t begin = origin_at(span.begin);
  return {begin, span.empty() ? begin : std::max(begin, origin_before(span.end))};
}

void MappedTextBuilder::append(std::string_view text, Span origin) {
  if (text.empty()) return;
  pieces_.push_back(*arena_, {size(), origin});
  text_ << text;
}

void MappedTextBuilder::truncate(std::uint32_t size) {
  while (!pieces_.empty() && pieces_.back().begin >= size) pieces_.pop_back();
  text_.truncate(size);
}

}  // namespace vtc
