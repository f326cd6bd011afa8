#include "common/html/open_elements.h"

#include <algorithm>

#include "common/base/name_table.h"
#include "common/base/text.h"
#include "common/html/entities.h"

namespace vtc::html {

std::size_t OpenElements::closed_by(std::string_view tag) const {
  for (std::size_t count = 1; count <= depth(); ++count) {
    const std::string_view open = entries_[depth() - count].tag;
    if (is_same_name(open, tag) || equals_ignoring_case(open, tag)) return count;
  }
  return 0;
}

const OpenElements::Entry& OpenElements::push(const Token& start_tag, bool has_v_pre) {
  Context& context = tokenizer_->context();
  const std::string_view tag = start_tag.content.in(tokenizer_->source());
  Entry& entry =
      entries_.push_back(*arena_, {tag, start_tag.span, namespace_for(tag), false, has_v_pre && !context.in_v_pre});
  if (entry.space != Namespace::html) {
    entry.holds_html = holds_html(entry, start_tag);
    context.in_foreign = context.in_foreign || !vue3::is_void_tag(tag);
  }
  if (has_v_pre) context.in_v_pre = true;
  return entry;
}

Namespace OpenElements::namespace_for(std::string_view tag) const {
  if (const Namespace outer = current_namespace(); outer != Namespace::html) {
    const bool in_math = outer == Namespace::math_ml;
    const bool in_annotation = in_math && innermost().tag == "annotation-xml";
    if (in_annotation && tag == "svg") return Namespace::svg;
    const bool is_math_mark = in_math && !in_annotation && (tag == "mglyph" || tag == "malignmark");
    if (!innermost().holds_html || is_math_mark) return outer;
  }
  const PackedName name(tag);
  if (name == "svg") return Namespace::svg;
  return name == "math" ? Namespace::math_ml : Namespace::html;
}

bool OpenElements::holds_html(const Entry& entry, const Token& start_tag) const {
  static constexpr NameTable math_text_tags{{"mi", "mo", "mn", "ms", "mtext"}};
  if (entry.space == Namespace::svg) return entry.tag == "foreignObject" || entry.tag == "desc" || entry.tag == "title";
  if (entry.tag != "annotation-xml") return math_text_tags.contains(entry.tag);
  const std::string_view source = tokenizer_->source();
  return std::any_of(start_tag.attributes.begin(), start_tag.attributes.end(), [&](const Attribute& attribute) {
    if (attribute.name.in(source) != "encoding") return false;
    const std::string_view encoding = decode_vue3_attribute(*arena_, attribute.value.in(source));
    return encoding == "text/html" || encoding == "application/xhtml+xml";
  });
}

bool is_v_pre(std::string_view name) {
  return name.starts_with("v-pre") && name.substr(0, name.find_first_of(":.")) == "v-pre";
}

bool has_v_pre(std::string_view source, const Token& start_tag) {
  return std::any_of(start_tag.attributes.begin(), start_tag.attributes.end(),
                     [&](const Attribute& attribute) { return is_v_pre(attribute.name.in(source)); });
}

std::uint32_t closed_element_end(std::string_view source, const Token& token) {
  if (source[token.span.end - 1] == '>') return token.span.end;
  return static_cast<std::uint32_t>(std::min(source.find('>', token.span.end), source.size() - 1) + 1);
}

std::uint32_t implied_element_end(std::string_view source, const Token& end_tag) {
  return static_cast<std::uint32_t>(source.rfind('<', end_tag.content.end));
}

Span comment_span(std::string_view source, const Token& comment) {
  if (source[comment.span.begin + 1] == '!') return comment.span;
  return make_span(skip_utf16_units_back(source, comment.content.begin, 4),
                   skip_utf16_units(source, comment.content.end, 3));
}

}  // namespace vtc::html
