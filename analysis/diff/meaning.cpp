#include "analysis/diff/meaning.h"

#include <algorithm>

#include "common/base/text.h"

namespace vtc::diff {
namespace {

// Vue 3 gives many errors a place and no extent. These get the tag, or else the character, that starts there.
Span visible_extent(std::string_view source, Span error) {
  constexpr std::size_t longest_tag = 256;
  if (error.begin < error.end || error.begin >= source.size()) return without_leading_space(source, error);
  const std::size_t close =
      source[error.begin] == '<' ? source.substr(error.begin, longest_tag).find('>') : std::string_view::npos;
  const std::size_t begin = clip_utf8(source, error.begin).size();
  return make_span(begin, begin + (close != std::string_view::npos ? close + 1 : code_point_at(source, begin).size));
}

}  // namespace

ElementMeaning& MeaningBuilder::add_element(Span start_tag, std::string_view tag, const ElementMeaning* parent) {
  const std::uint32_t depth = parent != nullptr ? parent->depth + 1 : 0;
  return *meaning_.elements.push_back(arena,
                                      arena.make<ElementMeaning>(source_.file_span(start_tag), tag, parent, depth));
}

void MeaningBuilder::add_attribute(ElementMeaning& element, Span span, const Fact& fact) {
  const Span in_file = source_.file_span(span);
  List<AttributeMeaning>& attributes = element.attributes;
  const AttributeMeaning* const place =
      std::partition_point(attributes.begin(), attributes.end(),
                           [in_file](const AttributeMeaning& known) { return known.span.begin < in_file.begin; });
  if (place != attributes.end() && place->span.begin == in_file.begin) return;
  attributes.insert(arena, static_cast<std::size_t>(place - attributes.begin()), {in_file, fact});
}

void MeaningBuilder::add_text(const ElementMeaning* parent, Span span, const List<Value>& parts) {
  meaning_.texts.push_back(arena, {source_.file_span(span), parent, parts});
}

void MeaningBuilder::add_comment(const ElementMeaning* parent, Span span, std::string_view content) {
  meaning_.comments.push_back(arena, {source_.file_span(span), parent, {arena, {text_value(content)}}});
}

Meaning MeaningBuilder::finish(const Diagnostics& diagnostics) {
  for (const Diagnostic& error : diagnostics.errors()) {
    meaning_.errors.push_back(
        arena,
        {source_.file_span(visible_extent(source(), error.span)), nullptr, {arena, {text_value(error.message)}}});
  }
  for (const List<Piece>& pieces : {meaning_.texts, meaning_.comments, meaning_.errors}) {
    std::stable_sort(pieces.begin(), pieces.end(),
                     [](const Piece& left, const Piece& right) { return left.span.begin < right.span.begin; });
  }
  return meaning_;
}

}  // namespace vtc::diff
