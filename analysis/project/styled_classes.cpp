#include "analysis/project/styled_classes.h"

#include <algorithm>

#include "common/base/text.h"

namespace vtc::project {
namespace {

bool reaches_into_children(const source::Selector& selector) {
  constexpr int deepest = 16;
  const source::Selector* outer = &selector;
  for (int depth = 0; outer != nullptr && depth < deepest; outer = outer->parent, ++depth) {
    if (contains(outer->text, "deep") || contains(outer->text, ">>>")) return true;
  }
  return outer != nullptr;
}

}  // namespace

std::string_view leading_name(std::string_view text) {
  const auto is_part = [](char byte) { return is_word(byte) || byte == '-' || !is_ascii(byte); };
  return text.substr(0, std::size_t(std::find_if_not(text.begin(), text.end(), is_part) - text.begin()));
}

List<Span> classes_in_selector(std::string_view selector, std::uint32_t origin, Arena& arena) {
  List<Span> classes;
  for (std::size_t dot = selector.find('.'); dot != std::string_view::npos; dot = selector.find('.', dot + 1)) {
    const std::string_view name = leading_name(selector.substr(dot + 1));
    if (!name.empty() && !is_digit(name.front()))
      classes.push_back(arena, make_span(origin + dot + 1, origin + dot + 1 + name.size()));
  }
  return classes;
}

bool is_generated(const source::Stylesheet& sheet) {
  constexpr std::size_t longest_line = 2000;
  const std::string_view text = sheet.span.in(sheet.source);
  return text.size() > longest_line * std::size_t(1 + std::count(text.begin(), text.end(), '\n'));
}

List<StyledClass> styled_classes(const source::Document& document, Arena& arena) {
  NameMap<bool> is_global;
  for (const source::Stylesheet& sheet : document.stylesheets()) {
    if (is_generated(sheet)) continue;
    for (const source::Selector* selector : source::read_selectors(sheet, arena)) {
      for (const Span name : classes_in_selector(selector->text, 0, arena)) {
        is_global.at(arena, name.in(selector->text)) |= !sheet.is_scoped || reaches_into_children(*selector);
      }
    }
  }
  List<StyledClass> classes;
  for (const auto& [name, global] : is_global) classes.push_back(arena, {name, !global});
  return classes;
}

List<LessVariable> less_variables(const source::Stylesheet& sheet, Arena& arena) {
  List<LessVariable> variables;
  const std::string_view text = sheet.lang == "less" ? sheet.span.in(sheet.source) : "";
  for (std::size_t at = text.find('@'); at != std::string_view::npos; at = text.find('@', at + 1)) {
    const std::size_t start = at + (text.substr(at).starts_with("@{") ? 2 : 1);
    const std::string_view name = leading_name(text.substr(start));
    if (!name.empty())
      variables.push_back(arena, {name, trim_start(text.substr(start + name.size())).starts_with(':')});
  }
  return variables;
}

}  // namespace vtc::project
