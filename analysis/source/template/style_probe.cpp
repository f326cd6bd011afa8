#include "analysis/source/template/style_probe.h"

#include <algorithm>

#include "common/base/text.h"
#include "common/html/style_syntax.h"

namespace vtc::source {
namespace {

// The class that a selector ends in; `&-suffix` continues that of the rule around it.
std::string_view final_class(std::string_view selector, std::string_view outer, Arena& arena) {
  selector = trim(selector);
  std::size_t begin = selector.size();
  while (begin > 0 && (is_word(selector[begin - 1]) || selector[begin - 1] == '-')) --begin;
  if (begin == 0) return {};
  constexpr std::size_t longest_class = 200;
  if (selector[begin - 1] == '&' && outer.size() < longest_class) return arena.concat({outer, selector.substr(begin)});
  return selector[begin - 1] == '.' ? selector.substr(begin) : std::string_view{};
}

bool preserves(std::string_view value) { return value.starts_with("pre") || value.starts_with("break-spaces"); }

bool is_preserving_class(std::string_view name) {
  return name.ends_with("space-pre") || name.ends_with("pre-wrap") || name.ends_with("pre-line") ||
         name == "text-pre" || name.ends_with("break-spaces");
}

}  // namespace

StyleProbe whitespace_probe(const Template& model, Arena& arena) {
  return {model, "white-space", preserves, is_preserving_class, arena};
}

StyleProbe::StyleProbe(const Template& model, std::string_view property, Test is_wanted_value, Test is_utility_class,
                       Arena& arena)
    : property_(property), is_wanted_value_(is_wanted_value), is_utility_class_(is_utility_class) {
  if (model.component == nullptr) return;
  for (const sfc::Block& block : model.component->styles) {
    const std::string_view css = block.content.in(model.source);
    if (file_contains(css, property)) read_stylesheet(css, arena);
  }
}

bool StyleProbe::is_wanted(std::string_view declaration) const {
  const std::size_t colon = declaration.find(':');
  return colon != std::string_view::npos && trim(declaration.substr(0, colon)) == property_ &&
         is_wanted_value_(trim(declaration.substr(colon + 1)));
}

void StyleProbe::read_stylesheet(std::string_view css, Arena& arena) {
  List<std::string_view> open(arena, {""});
  for (std::size_t end = 0; (end = AnyOf<'{', '}', ';'>::find(css)) != css.size(); css.remove_prefix(end + 1)) {
    const std::string_view piece = css.substr(0, end);
    if (css[end] == '{') {
      open.push_back(arena, final_class(piece, open.back(), arena));
      continue;
    }
    if (!open.back().empty() && is_wanted(piece)) classes_.at(arena, open.back()) = true;
    if (css[end] == '}' && open.size() > 1) open.pop_back();
  }
}

StyleProbe::Evidence StyleProbe::on(const Element& element) const {
  bool is_inline = false;
  html::for_each_declaration(element.static_value("style"),
                             [&](std::string_view declaration) { is_inline = is_inline || is_wanted(declaration); });
  if (is_inline) return Evidence::style_attribute;
  for (std::string_view names = trim(element.static_value("class")); !names.empty();) {
    const std::string_view name = names.substr(0, Scanner<byte_class::Indentation>::find(names));
    if (classes_.contains(name) || is_utility_class_(name)) return Evidence::class_name;
    names = trim_start(names.substr(name.size()));
  }
  return Evidence::none;
}

}  // namespace vtc::source
