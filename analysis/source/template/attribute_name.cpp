#include "analysis/source/template/attribute_name.h"

#include <algorithm>

#include "common/base/name_table.h"

namespace vtc::source {
namespace {

// In the order of Directive, from `bind` on.
constexpr NameTable built_in_directives{{"bind", "on", "slot", "model", "if", "else-if", "else", "for", "show", "html",
                                         "text", "once", "pre", "cloak", "memo", "is"}};

Directive directive_named(std::string_view name) {
  const int index = built_in_directives.index_of(name);
  return index < 0 ? Directive::custom : static_cast<Directive>(index + static_cast<int>(Directive::bind));
}

Directive shorthand_directive(char sign) {
  switch (sign) {
    case ':': return Directive::bind;
    case '@': return Directive::on;
    case '#': return Directive::slot;
    default: return Directive::none;
  }
}

std::size_t next_of(std::string_view name, std::string_view stops, std::size_t from) {
  return std::min(name.find_first_of(stops, from), name.size());
}

}  // namespace

void read_attribute_name(Attribute& attribute, Arena& arena) {
  const std::string_view name = attribute.name;
  const std::size_t origin = attribute.name_span.begin;
  std::size_t at = 1;
  bool has_argument = true;
  if (name.starts_with("v-")) {
    at = next_of(name, ":.", 2);
    attribute.directive_name = name.substr(2, at - 2);
    attribute.directive = directive_named(attribute.directive_name);
    has_argument = name.substr(at).starts_with(':');
    if (has_argument) ++at;
  } else {
    attribute.directive = name.empty() ? Directive::none : shorthand_directive(name.front());
    if (attribute.is_static()) return;
  }

  const std::size_t argument_begin = at;
  if (has_argument) {
    // A slot name may hold dots, and so may the code in brackets.
    const std::size_t bracket = name.substr(at).starts_with('[') ? name.rfind(']') : std::string_view::npos;
    at = attribute.directive == Directive::slot ? name.size()
                                                : next_of(name, ".", bracket == std::string_view::npos ? at : bracket);
  }
  attribute.argument = name.substr(argument_begin, at - argument_begin);
  attribute.argument_span = make_span(origin + argument_begin, origin + at);

  while (at < name.size()) {
    const std::size_t end = next_of(name, ".", at + 1);
    attribute.modifiers.push_back(arena, {name.substr(at + 1, end - at - 1), make_span(origin + at, origin + end)});
    at = end;
  }
}

}  // namespace vtc::source
