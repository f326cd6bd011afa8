#include "compilers/v2/syntax/directive_name.h"

#include "common/base/buffer.h"
#include "common/base/key_order.h"
#include "compilers/v2/syntax/line_break.h"

namespace vtc::v2 {
namespace {

// Modifiers start after the last `]`. A dot with nothing after it stays in the name.
Modifiers take_modifiers(Arena& arena, std::string_view& name) {
  const std::size_t first_dot = name.find('.', name.rfind(']') + 1);
  if (first_dot == std::string_view::npos) return {};

  Buffer remainder(arena, name.size());
  remainder << name.substr(0, first_dot);
  NameMap<bool> written;
  for (std::size_t dot = first_dot; dot < name.size();) {
    const std::size_t end = std::min(name.find('.', dot + 1), name.size());
    if (end == dot + 1) {
      remainder << '.';
    } else {
      written.at(arena, make_span(dot + 1, end).in(name)) = true;
    }
    dot = end;
  }
  name = remainder.view();

  Modifiers modifiers;
  for (const auto& entry : in_key_order(arena, written)) modifiers.push_back(arena, entry.name);
  return modifiers;
}

bool remove_prefix(std::string_view& name, char sign) {
  if (!name.starts_with(sign)) return false;
  name.remove_prefix(1);
  return true;
}

bool remove_prefix(std::string_view& name, std::string_view prefix) {
  if (!name.starts_with(prefix)) return false;
  name.remove_prefix(prefix.size());
  return true;
}

// An argument never spans lines, so it starts at the first colon of the name's last line.
std::size_t find_argument_colon(std::string_view name) {
  std::size_t last_line = 0;
  for (std::size_t end = find_line_break(name); end != name.size(); end = find_line_break(name, last_line)) {
    last_line = end + 1;
  }
  return name.find(':', last_line);
}

}  // namespace

Argument parse_argument(std::string_view written) {
  if (written.starts_with('[') && written.ends_with(']') && find_line_break(written) == written.size()) {
    return {written.substr(1, written.size() - 2), true};
  }
  return {written, false};
}

DirectiveName parse_directive_name(Arena& arena, std::string_view name) {
  const Modifiers modifiers = AnyOf<'.'>::occurs_in(name) ? take_modifiers(arena, name) : Modifiers{};
  if (remove_prefix(name, ':') || remove_prefix(name, "v-bind:")) {
    return {DirectiveName::Kind::binding, {}, parse_argument(name), modifiers};
  }
  if (remove_prefix(name, '@') || remove_prefix(name, "v-on:")) {
    return {DirectiveName::Kind::listener, {}, parse_argument(name), modifiers};
  }
  if (!remove_prefix(name, "v-")) remove_prefix(name, '#');
  const std::size_t colon = find_argument_colon(name);
  if (colon == std::string_view::npos || colon + 1 == name.size()) {
    return {DirectiveName::Kind::other, name, {}, modifiers};
  }
  return {DirectiveName::Kind::other, name.substr(0, colon), parse_argument(name.substr(colon + 1)), modifiers};
}

}  // namespace vtc::v2
