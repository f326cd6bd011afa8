#include "migration/audit/rewriting/lines.h"

#include <algorithm>

#include "common/base/text.h"

namespace vtc::audit {
namespace {

std::string_view indent_of_tag(const Context& context, const Element& element) {
  const std::string_view before = context.source().substr(0, element.span.begin);
  const std::size_t last = before.find_last_not_of(" \t");
  return last != std::string_view::npos && before[last] == '\n' ? before.substr(last + 1) : std::string_view{};
}

template <class Item>
const Item* const* first_from(const List<const Item*>& items, std::uint32_t offset) {
  return std::partition_point(items.begin(), items.end(), [=](const Item* item) { return item->span.begin < offset; });
}

bool is_reflowable(const Attribute& attribute) {
  return attribute.is_static() ? attribute.name == "class" || attribute.name == "style"
                               : !contains(attribute.value, '`');
}

// Vue 2 keeps a text's indentation unless it condenses, and `white-space: pre` shows it.
bool may_show_indentation(const Text& text, const Context& context) {
  if (text.is_blank || !contains(text.content, '\n')) return false;
  if (contains(text.content, '`')) return true;
  if (context.vue2_condenses_whitespace() || text.parent == nullptr) return false;
  const auto keeps_spaces = [](std::string_view code) {
    return contains(code, "pre-wrap") || contains(code, "space: pre") || contains(code, "space:pre") ||
           contains(code, "space-pre");
  };
  if (keeps_spaces(context.text(text.parent->start_tag))) return true;
  const sfc::Component* const blocks = context.model().component;
  return blocks != nullptr && text.parent->find("class") != nullptr &&
         std::any_of(blocks->styles.begin(), blocks->styles.end(),
                     [&](const sfc::Block& style) { return keeps_spaces(context.text(style.content)); });
}

// Sorted by their start.
List<Span> spans_to_leave(const Context& context, const FixDraft& fix, Span span) {
  const Template& model = context.model();
  List<Span> spans;
  const auto leave = [&](Span part) { spans.push_back(context.arena(), part); };
  for (const Edit& edit : fix.fix().edits) {
    if (edit.file == context.file()) leave(edit.span);
  }
  for (auto* each = first_from(model.elements, span.begin);
       each != model.elements.end() && (*each)->span.begin < span.end; ++each) {
    const Element& element = **each;
    if (element.in_pre || element.tag == "textarea" || element.tag == "script") leave(element.content());
    for (const Attribute& attribute : element.attributes) {
      if (!is_reflowable(attribute)) leave(attribute.value_span);
    }
  }
  for (auto* each = first_from(model.texts, span.begin); each != model.texts.end() && (*each)->span.begin < span.end;
       ++each) {
    if (may_show_indentation(**each, context)) leave((*each)->span);
  }
  std::sort(spans.begin(), spans.end(), [](Span left, Span right) { return left.begin < right.begin; });
  return spans;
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

std::string_view line_break_before(const Context& context, Span span) {
  return context.text({with_its_line(context, span).begin, span.begin});
}

std::string_view indent_step(const Context& context, const Element& element) {
  for (const Element* inner = &element; inner != nullptr; inner = inner->parent) {
    const std::string_view own = indent_of_tag(context, *inner);
    const std::string_view outer = inner->parent != nullptr ? indent_of_tag(context, *inner->parent) : "";
    const bool is_one_level = !outer.empty() || inner->parent == nullptr || inner->parent->parent == nullptr;
    if (is_one_level && own.size() > outer.size()) return own.substr(outer.size());
  }
  return "  ";
}

// Each edit takes in its line break, so that a fix that adds a line beside it waits for the next pass.
FixDraft& shift_lines(const Context& context, FixDraft& fix, Span span, std::string_view step, Shift shift) {
  // Nested elements each shift all of their lines, so a limit keeps the whole linear.
  constexpr std::uint32_t longest = 1 << 16;
  const std::string_view source = context.source().substr(0, span.end);
  if (span.size() > longest || !contains(context.text(span), '\n')) return fix;
  const List<Span> left_alone = spans_to_leave(context, fix, span);
  const Span* next = left_alone.begin();
  const std::string_view indented = context.arena().concat({"\n", step});
  std::uint32_t reach = 0;
  for (std::size_t at = source.find('\n', span.begin); at != std::string_view::npos; at = source.find('\n', at + 1)) {
    const std::string_view line = context.source().substr(at + 1);
    const Span edited = make_span(at, at + 1 + (shift == Shift::out ? step.size() : 0));
    for (; next != left_alone.end() && next->begin < edited.end; ++next) reach = std::max(reach, next->end);
    if (at < reach || line.starts_with('\n') || line.starts_with('\r')) continue;
    if (shift == Shift::in || line.starts_with(step)) fix.replace(edited, shift == Shift::in ? indented : "\n");
  }
  return fix;
}

}  // namespace vtc::audit
