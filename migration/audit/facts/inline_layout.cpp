#include "migration/audit/facts/inline_layout.h"

#include <algorithm>

#include "common/base/name_table.h"
#include "common/base/text.h"
#include "common/js/query.h"
#include "migration/audit/facts/links.h"

namespace vtc::audit {
namespace {

// clang-format off
constexpr NameTable phrase_tags{{
    "a", "abbr", "b", "bdi", "cite", "code", "del", "dfn", "em", "font", "i", "ins", "kbd", "label", "mark", "output",
    "q", "s", "samp", "small", "span", "strong", "sub", "sup", "time", "u", "var",
}};
constexpr NameTable inline_box_tags{{"button", "img", "input", "meter", "progress", "select", "svg", "textarea"}};
constexpr NameTable lineless_tags{{
    "audio", "colgroup", "datalist", "head", "optgroup", "picture", "select", "table", "tbody", "tfoot", "thead", "tr",
    "video",
}};
// clang-format on

bool is_named_like_inline_box(std::string_view tag) {
  constexpr std::string_view endings[] = {"badge", "btn", "button", "chip", "icon", "link", "tag"};
  return std::any_of(std::begin(endings), std::end(endings), [&](std::string_view ending) {
    return tag.size() >= ending.size() && equals_ignoring_case(tag.substr(tag.size() - ending.size()), ending);
  });
}

// An interpolation of '' shows nothing: it is there to keep the space on its inner side.
bool keeps_inner_space(const Text& text, Side side) {
  const Interpolation& edge = side == Side::start ? text.interpolations.front() : text.interpolations.back();
  if (edge.expression == nullptr || js::string_of(edge.expression->value()) != "") return false;
  const std::string_view inner = side == Side::start ? text.content.substr(edge.span.end - text.span.begin)
                                                     : text.content.substr(0, edge.span.begin - text.span.begin);
  return !inner.empty() && is_html_space(side == Side::start ? inner.front() : inner.back());
}

bool has_interpolation_at_edge(const Text& text, Side side) {
  if (text.interpolations.empty()) return false;
  if (side == Side::start ? text.interpolations.front().span.begin == text.span.begin
                          : text.interpolations.back().span.end == text.span.end)
    return true;
  const bool is_outermost = (side == Side::start ? text.previous : text.next) == nullptr;
  return is_outermost && !space_beside_interpolation(text, side).empty();
}

Edge text_edge(const Text& text, Side side) {
  if (has_interpolation_at_edge(text, side)) return keeps_inner_space(text, side) ? Edge::space : Edge::word;
  return is_html_space(side == Side::start ? text.content.front() : text.content.back()) ? Edge::space : Edge::word;
}

const Node* outermost_content(const Element& element, Side side) {
  if (element.children.empty()) return nullptr;
  const Node* node = side == Side::start ? element.children.front() : element.children.back();
  while (node != nullptr && !is_content(node)) node = side == Side::start ? node->next : node->previous;
  return node;
}

}  // namespace

Edge edge_of(const Node& node, Side side) {
  if (const Text* const text = as_text(&node)) return text_edge(*text, side);
  const Element* const element = as_element(&node);
  if (element == nullptr) return Edge::block;
  const bool is_link = is_router_link(*element);
  if (element->is_component() && !is_link) return is_named_like_inline_box(element->tag) ? Edge::box : Edge::block;
  if (inline_box_tags.contains(element->tag))
    return element->static_value("type") == "hidden" ? Edge::block : Edge::box;
  if (!is_link && !element->is_template() && !phrase_tags.contains(element->tag)) return Edge::block;

  if (element->find(Directive::text) != nullptr || element->find(Directive::html) != nullptr) return Edge::word;
  const Node* const inner = outermost_content(*element, side);
  if (inner == nullptr) return element->is_template() ? Edge::block : Edge::box;
  return edge_of(*inner, side);
}

Span space_beside_interpolation(const Text& text, Side side) {
  if (text.interpolations.empty()) return {};
  const Span gap = side == Side::start ? Span{text.span.begin, text.interpolations.front().span.begin}
                                       : Span{text.interpolations.back().span.end, text.span.end};
  const std::string_view content = text.content.substr(gap.begin - text.span.begin, gap.size());
  return std::all_of(content.begin(), content.end(), is_html_space) ? gap : Span{};
}

bool lays_out_lines(const Element& element) {
  return !lineless_tags.contains(element.tag) && (!element.is_foreign || element.tag == "foreignObject");
}

}  // namespace vtc::audit
