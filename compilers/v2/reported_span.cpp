#include "compilers/v2/reported_span.h"

#include "common/base/text.h"

namespace vtc::v2 {
namespace {

// The source up to the end of the start tag, which the tag's name is a view into.
std::string_view source_through_start_tag(const Element& element) {
  return {element.tag.data() - element.start_tag.begin - 1, element.start_tag.end};
}

}  // namespace

Span reported_span(const Element& element, Span attribute) {
  if (attribute == element.start_tag) return attribute;
  const std::string_view source = source_through_start_tag(element);
  const std::size_t name_end = element.start_tag.begin + 1 + element.tag.size();
  const std::size_t previous_end = std::max(name_end, trim_end(source.substr(0, attribute.begin)).size());
  return make_span(skip_utf16_units(source, previous_end, 1), attribute.end);
}

Span reported_name_span(const Element& element, const Attribute& attribute, std::size_t from) {
  const std::string_view source = source_through_start_tag(element);
  const std::size_t begin = reported_span(element, attribute.span).begin;
  return make_span(skip_utf16_units(source, begin, utf16_length(attribute.name.substr(0, from))),
                   skip_utf16_units(source, begin, utf16_length(attribute.name)));
}

}  // namespace vtc::v2
