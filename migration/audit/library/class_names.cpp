#include "migration/audit/library/class_names.h"

#include "common/js/query.h"

namespace vtc::audit {

// The whole words between a template literal's expressions.
static void add_literal_class_lists(const js::TemplateLiteral& literal, List<Span>& lists, const Context& context) {
  const std::string_view source = context.source();
  const js::Nodes& values = literal.expressions;
  for (std::size_t index = 0; index <= values.size(); ++index) {
    std::size_t begin = index == 0 ? literal.span.begin + 1 : source.find('}', values[index - 1]->span.end) + 1;
    std::size_t end = index == values.size() ? literal.span.end - 1 : source.rfind("${", values[index]->span.begin - 1);
    while (index > 0 && begin < end && !is_html_space(source[begin])) ++begin;
    while (index < values.size() && begin < end && !is_html_space(source[end - 1])) --end;
    if (begin < end) lists.push_back(context.arena(), make_span(begin, end));
  }
}

List<Span> class_lists(const Attribute& attribute, const Context& context) {
  if (attribute.is_static()) return {context.arena(), {attribute.value_span}};
  return class_lists(attribute.value_syntax(), context);
}

List<Span> class_lists(const js::Node* code, const Context& context) {
  Arena& arena = context.arena();
  List<Span> lists;
  List<const js::Node*> pending(arena, {code});
  while (!pending.empty()) {
    const js::Node* const node = js::without_casts(pending.back());
    pending.pop_back();
    if (js::string_of(node)) {
      lists.push_back(arena, {node->span.begin + 1, node->span.end - 1});
    } else if (const auto* const literal = js::as<js::TemplateLiteral>(node)) {
      if (literal->tag == nullptr) add_literal_class_lists(*literal, lists, context);
    } else if (const auto* const choice = js::as<js::Conditional>(node)) {
      pending.append(arena, {arena, {choice->alternate, choice->consequent}});
    } else if (const auto* const binary = js::as<js::Binary>(node)) {
      if (js::is_logical(binary->op)) pending.push_back(arena, binary->right);
    } else if (const auto* const property = js::as<js::Property>(node)) {
      if (js::string_of(property->key)) pending.push_back(arena, property->key);
      if (!property->computed && js::is(property->key, js::Kind::identifier))
        lists.push_back(arena, property->key->span);
    } else if (js::is(node, js::Kind::array) || js::is(node, js::Kind::object)) {
      for (const js::Node* item : js::items_of(node)) pending.push_back(arena, item);
    }
  }
  return lists;
}

List<Span> classes_in(Span list, const Context& context) {
  List<Span> classes;
  const std::string_view source = context.source();
  for (std::uint32_t at = list.begin; at < list.end; ++at) {
    if (is_html_space(source[at])) continue;
    if (classes.empty() || classes.back().end != at) classes.push_back(context.arena(), {at, at});
    ++classes.back().end;
  }
  return classes;
}

}  // namespace vtc::audit
