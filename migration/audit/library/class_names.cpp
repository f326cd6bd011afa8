#include "migration/audit/library/class_names.h"

#include "common/js/query.h"

namespace vtc::audit {

List<Span> class_lists(const Attribute& attribute, Arena& arena) {
  if (attribute.is_static()) return {arena, {attribute.value_span}};
  List<Span> lists;
  List<const js::Node*> pending(arena, {attribute.value_syntax()});
  while (!pending.empty()) {
    const js::Node* const node = js::without_casts(pending.back());
    pending.pop_back();
    if (js::string_of(node)) {
      lists.push_back(arena, {node->span.begin + 1, node->span.end - 1});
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
