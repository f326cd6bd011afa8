#include "compilers/v3/transforms/event_modifiers.h"

#include <algorithm>

#include "common/base/name_table.h"
#include "common/base/quote.h"
#include "common/base/text.h"
#include "common/html/events.h"

namespace vtc::v3 {
namespace {

constexpr NameTable option_modifiers{{"passive", "once", "capture"}};
constexpr NameTable guard_modifiers{{"stop", "prevent", "self", "ctrl", "shift", "alt", "meta", "exact", "middle"}};

void add_to_json_list(Buffer& list, std::string_view name) {
  list << (list.empty() ? '[' : ',');
  append_quoted(list, name);
}

std::string_view closed_list(Buffer& list) { return list.empty() ? std::string_view() : (list << ']').view(); }

}  // namespace

EventKind event_kind_of(std::string_view key) {
  const auto names_it = [key](std::string_view event) { return equals_ignoring_case(key.substr(2), event); };
  const bool is_keyboard =
      key.starts_with("on") && std::any_of(std::begin(html::key_events), std::end(html::key_events), names_it);
  return is_keyboard ? EventKind::keyboard : EventKind::other;
}

EventModifiers sort_modifiers(const List<Modifier>& modifiers, EventKind kind, Arena& arena) {
  Buffer guards(arena, 32);
  Buffer keys(arena, 32);
  Buffer suffix(arena, 24);
  for (const Modifier& modifier : modifiers) {
    if (option_modifiers.contains(modifier.name)) {
      suffix << to_upper(modifier.name.front()) << modifier.name.substr(1);
    } else if (guard_modifiers.contains(modifier.name)) {
      add_to_json_list(guards, modifier.name);
    } else {
      if (kind != EventKind::other) add_to_json_list(keys, modifier.name);
      if (kind != EventKind::keyboard && (modifier.name == "left" || modifier.name == "right"))
        add_to_json_list(guards, modifier.name);
    }
  }
  return {closed_list(guards), closed_list(keys), suffix.view()};
}

}  // namespace vtc::v3
