#include "migration/audit/rewriting/markup.h"

namespace vtc::audit {
namespace {

// What separates the attribute from the one before it: a space, or a line break with indentation.
std::string_view separator_of(const Context& context, const Attribute& attribute) {
  const std::string_view space = context.text({attribute.space_begin, attribute.span.begin});
  return space.empty() || !trim(space).empty() ? " " : space;
}

}  // namespace

Span with_its_line(const Context& context, Span span) {
  const std::string_view source = context.source();
  const std::size_t before = span.begin == 0 ? std::string_view::npos : source.find_last_not_of(" \t", span.begin - 1);
  const std::size_t after = source.find_first_not_of(" \t\r", span.end);
  if (before == std::string_view::npos || after == std::string_view::npos) return span;
  if (source[before] != '\n' || source[after] != '\n') return span;
  return make_span(before > 0 && source[before - 1] == '\r' ? before - 1 : before, span.end);
}

FixDraft& wrap(const Context& context, FixDraft& fix, const Element& first, const Element& last,
               std::string_view opening, std::string_view closing) {
  const Span last_byte{last.span.end - 1, last.span.end};
  const Span lines = with_its_line(context, {first.span.begin, last.span.end});
  const std::string_view line_break = first.in_pre ? "" : context.text({lines.begin, first.span.begin});
  return fix.replace({first.span.begin, first.span.begin + 1}, context.arena().concat({opening, line_break, "<"}))
      .replace(last_byte, context.arena().concat({context.text(last_byte), line_break, closing}));
}

FixDraft& unwrap(const Context& context, FixDraft& fix, const Element& element) {
  fix.remove(with_its_line(context, element.start_tag));
  return element.end_tag.empty() ? fix : fix.remove(with_its_line(context, element.end_tag));
}

FixDraft& rename(const Context& context, FixDraft& fix, const Element& element, std::string_view tag) {
  fix.replace(element.tag_span(), tag);
  if (!element.end_tag.empty()) return fix.replace(element.end_tag, context.format("</{}>", {tag}));
  const bool was_void = !element.self_closing && element.children.empty();
  return was_void ? fix.insert(element.start_tag.end - 1, " /") : fix;
}

FixDraft& move_comments_out(const Context& context, FixDraft& fix, const Element& element) {
  const Span line = with_its_line(context, element.start_tag);
  const std::string_view line_break = context.text({line.begin, element.span.begin});
  for (const Node* child : element.children) {
    if (child->kind != NodeKind::comment) continue;
    fix.insert(element.span.begin, context.arena().concat({context.text(child->span), line_break}));
    fix.remove(with_its_line(context, child->span));
  }
  return fix;
}

FixDraft& add_attribute(const Context& context, FixDraft& fix, const Element& element, std::string_view text) {
  const std::string_view separator =
      element.attributes.empty() ? " " : separator_of(context, element.attributes.back());
  return fix.insert(element.attributes_end(), context.arena().concat({separator, text}));
}

// The anchor is rewritten too, so that no other fix moves or changes it in the same pass.
FixDraft& move_before(const Context& context, FixDraft& fix, const Attribute& moved, const Attribute& anchor) {
  return fix.remove(moved).replace(
      anchor.span,
      context.arena().concat({context.text(moved.span), separator_of(context, moved), context.text(anchor.span)}));
}

FixDraft& move_after(const Context& context, FixDraft& fix, const Attribute& moved, const Attribute& anchor) {
  return fix.remove(moved).replace(
      anchor.span,
      context.arena().concat({context.text(anchor.span), separator_of(context, anchor), context.text(moved.span)}));
}

FixDraft& move_key_to_row(const Context& context, FixDraft& fix, const Attribute& key) {
  return move_after(context, fix, key, *key.element->parent->loop);
}

std::string_view take_attribute(const Context& context, FixDraft& fix, const Attribute* attribute) {
  if (attribute == nullptr) return {};
  fix.remove(*attribute);
  return context.arena().concat({" ", context.text(attribute->span)});
}

}  // namespace vtc::audit
