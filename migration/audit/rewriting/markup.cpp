#include "migration/audit/rewriting/markup.h"
#include <algorithm>
#include "migration/audit/facts/attribute_order.h"

namespace vtc::audit {
namespace {

// What separates the attribute from the one before it: a space, or a line break with indentation.
std::string_view separator_of(const Context& context, const Attribute& attribute) {
  const std::string_view space = context.text({attribute.space_begin, attribute.span.begin});
  return space.empty() || !trim(space).empty() ? " " : space;
}

}  // namespace

FixDraft& wrap(const Context& context, FixDraft& fix, const Element& first, const Element& last,
               std::string_view opening, std::string_view closing) {
  const Span all{first.span.begin, last.span.end};
  const Span last_byte{all.end - 1, all.end};
  const std::string_view line_break = first.in_pre ? "" : line_break_before(context, all);
  const std::string_view step = line_break.empty() ? "" : indent_step(context, first);
  fix.replace({all.begin, all.begin + 1}, context.arena().concat({opening, line_break, step, "<"}))
      .replace(last_byte, context.arena().concat({context.text(last_byte), line_break, closing}));
  return step.empty() ? fix : shift_lines(context, fix, all, step, Shift::in);
}

FixDraft& wrap_content(const Context& context, FixDraft& fix, const Element& element, std::string_view opening,
                       std::string_view closing) {
  const Span content = element.content();
  const std::string_view line_break = element.in_pre ? "" : line_break_before(context, element.end_tag);
  if (line_break.empty()) return fix.insert(content.begin, opening).insert(content.end, closing);
  const std::string_view step = indent_step(context, element);
  const Span last_break = context.span_of(line_break);
  fix.insert(content.begin, context.arena().concat({line_break, step, opening}))
      .replace(last_break, context.arena().concat({line_break, step, closing, line_break}));
  return shift_lines(context, fix, {content.begin, last_break.begin}, step, Shift::in);
}

// Vue 2 drops blank text at both ends of the content, so that goes with a tag that has no whitespace outside it.
FixDraft& unwrap(const Context& context, FixDraft& fix, const Element& element) {
  const auto is_space_at = [&](std::uint32_t at) {
    return at < context.source().size() && is_html_space(context.source()[at]);
  };
  Span start = with_its_line(context, element.start_tag);
  Span end = element.end_tag.empty() ? element.end_tag : with_its_line(context, element.end_tag);
  const bool has_own_lines = start != element.start_tag && end != element.end_tag && !element.in_pre;
  if (element.children.size() > 1 && !element.in_pre) {
    if (is_blank_text(element.children.front()) && !is_space_at(element.span.begin - 1))
      start.end = element.children.front()->span.end;
    if (is_blank_text(element.children.back()) && !is_space_at(element.span.end))
      end.begin = element.children.back()->span.begin;
  }
  fix.remove(start);
  if (!end.empty()) fix.remove(end);
  if (!has_own_lines || element.children.size() < 2) return fix;
  const Element* const child = as_element(element.children[1]);
  return shift_lines(context, fix, {start.end, end.begin}, indent_step(context, child != nullptr ? *child : element),
                     Shift::out);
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
  const Attribute* const previous = last_attribute_up_to(element, attribute_group(text.substr(0, text.find('='))));
  if (previous != nullptr || element.attributes.empty()) {
    return fix.insert(previous != nullptr ? previous->span.end : element.tag_span().end,
                      context.arena().concat({separator, text}));
  }
  // The first attribute may share the tag's line, whatever separates the others.
  const Attribute& first = element.attributes.front();
  const bool is_removed = std::any_of(fix.fix().edits.begin(), fix.fix().edits.end(), [&](const Edit& edit) {
    return edit.file == context.file() && edit.span.begin == first.space_begin && edit.span.end == first.span.end;
  });
  if (is_removed) return fix.insert(first.space_begin, context.arena().concat({separator_of(context, first), text}));
  return fix.insert(first.span.begin, context.arena().concat({text, separator}));
}

FixDraft& rename_attribute(const Context& context, FixDraft& fix, const Attribute& attribute, std::string_view name,
                           std::string_view new_code) {
  const Attribute* anchor = &attribute;
  while (anchor != attribute.element->attributes.begin() && !anchor[-1].spreads(Directive::bind) &&
         attribute_group(anchor[-1].name) > attribute_group(name)) {
    --anchor;
  }
  const std::string_view value = new_code.empty() ? context.text({attribute.name_span.end, attribute.span.end})
                                                  : context.format(R"(="{}")", {new_code});
  if (anchor == &attribute || !orders_its_attributes(context.model()))
    return new_code.empty() ? fix.replace(attribute.name_span, name)
                            : fix.replace(attribute.span, context.arena().concat({name, value}));
  return fix.remove(attribute).insert(anchor->span.begin,
                                      context.arena().concat({name, value, separator_of(context, attribute)}));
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
