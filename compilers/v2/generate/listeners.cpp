#include "compilers/v2/generate/listeners.h"

#include <algorithm>

#include "common/base/key_order.h"
#include "common/base/quote.h"
#include "common/js/number.h"
#include "compilers/v2/syntax/handler_form.h"

namespace vtc::v2 {
namespace {

struct BuiltInModifier {
  std::string_view name;
  std::string_view guard;
  std::string_view key_codes = {};
  std::string_view key_names = {};
};

constexpr BuiltInModifier built_in_modifiers[] = {
    {"stop", "$event.stopPropagation();"},
    {"prevent", "$event.preventDefault();"},
    {"self", "if($event.target !== $event.currentTarget)return null;"},
    {"ctrl", "if(!$event.ctrlKey)return null;"},
    {"shift", "if(!$event.shiftKey)return null;"},
    {"alt", "if(!$event.altKey)return null;"},
    {"meta", "if(!$event.metaKey)return null;"},
    {"exact", ""},
    {"left", "if('button' in $event && $event.button !== 0)return null;", "37", R"(["Left","ArrowLeft"])"},
    {"middle", "if('button' in $event && $event.button !== 1)return null;"},
    {"right", "if('button' in $event && $event.button !== 2)return null;", "39", R"(["Right","ArrowRight"])"},
    {"esc", "", "27", R"(["Esc","Escape"])"},
    {"tab", "", "9", R"("Tab")"},
    {"enter", "", "13", R"("Enter")"},
    {"space", "", "32", R"([" ","Spacebar"])"},
    {"up", "", "38", R"(["Up","ArrowUp"])"},
    {"down", "", "40", R"(["Down","ArrowDown"])"},
    {"delete", "", "[8,46]", R"(["Backspace","Delete","Del"])"},
};

const BuiltInModifier& find_modifier(std::string_view name) {
  static constexpr BuiltInModifier any_other_key{"", "", "undefined", "undefined"};
  for (const BuiltInModifier& modifier : built_in_modifiers) {
    if (modifier.name == name) return modifier;
  }
  return any_other_key;
}

// As `parseInt(name, 10)`, with 0 in place of NaN.
double leading_integer(std::string_view name, Arena& arena) {
  const std::size_t digits = name.starts_with('-') || name.starts_with('+') ? 1 : 0;
  std::size_t end = digits;
  while (end < name.size() && is_digit(name[end])) ++end;
  return end == digits ? 0 : js::parse_number(name.substr(0, end), arena);
}

void append_key_filter(Buffer& out, Arena& arena, const Modifiers& modifiers) {
  const std::size_t start = out.size();
  for (const std::string_view name : modifiers) {
    const BuiltInModifier& key = find_modifier(name);
    if (key.key_codes.empty()) continue;
    out << (out.size() == start ? "if(!$event.type.indexOf('key')&&" : "&&");
    if (const double key_code = leading_integer(name, arena); key_code != 0) {
      js::append_number(out << "$event.keyCode!==", key_code);
    } else {
      append_quoted(out << "_k($event.keyCode,", name);
      out << ',' << key.key_codes << ",$event.key," << key.key_names << ')';
    }
  }
  if (out.size() != start) out << ")return null;";
}

void append_exact_guard(Buffer& out, const Modifiers& modifiers) {
  out << "if(";
  std::string_view separator;
  for (const std::string_view key : {"ctrl", "shift", "alt", "meta"}) {
    if (modifiers.has(key)) continue;
    out << separator << "$event." << key << "Key";
    separator = "||";
  }
  out << ")return null;";
}

// Vue 2 forgets that a name is dynamic once it has two listeners.
bool is_dynamic(const HandlerGroups::Entry& group) {
  return group.value.size() == 1 && group.value.front()->has_dynamic_name;
}

void append_group_list(Buffer& out, Arena& arena, const HandlerGroups& groups, bool dynamic) {
  const std::size_t start = out.size();
  for (const auto& group : groups) {
    if (is_dynamic(group) != dynamic) continue;
    if (out.size() != start) out << ',';
    if (dynamic) {
      out << group.name << ',';
    } else {
      out << '"' << group.name << "\":";
    }
    const bool is_array = group.value.size() > 1;
    for (std::size_t index = 0; index < group.value.size(); ++index) {
      if (is_array) out << (index == 0 ? '[' : ',');
      append_handler(out, arena, *group.value[index]);
    }
    if (is_array) out << ']';
  }
}

void append_groups(Buffer& out, Arena& arena, std::string_view field, const HandlerGroups& groups) {
  if (groups.empty()) return;
  const bool has_dynamic = std::any_of(groups.begin(), groups.end(), is_dynamic);
  out << field;
  if (has_dynamic) out << "_d(";
  append_group_list(out << '{', arena, groups, false);
  out << '}';
  if (has_dynamic) {
    append_group_list(out << ",[", arena, groups, true);
    out << "])";
  }
  out << ',';
}

}  // namespace

HandlerGroups group_by_event(Arena& arena, const List<Handler>& handlers, bool native) {
  HandlerGroups groups;
  for (const Handler& handler : handlers) {
    if (handler.is_native != native) continue;
    List<const Handler*>& group = groups.at(arena, handler.event);
    group.insert(arena, handler.runs_first ? 0 : group.size(), &handler);
  }
  return in_key_order(arena, groups);
}

void append_handler(Buffer& out, Arena& arena, const Handler& handler) {
  const HandlerForm form = handler_form(handler.code);
  if (!handler.is_modified && (form == HandlerForm::path || form == HandlerForm::function)) {
    out << handler.code;
    return;
  }
  out << "function($event){";
  append_key_filter(out, arena, handler.modifiers);
  for (const std::string_view name : handler.modifiers) {
    if (name == "exact") append_exact_guard(out, handler.modifiers);
    out << find_modifier(name).guard;
  }
  switch (form) {
    case HandlerForm::path: out << "return " << handler.code << ".apply(null, arguments)"; break;
    case HandlerForm::function: out << "return (" << handler.code << ").apply(null, arguments)"; break;
    case HandlerForm::call: out << "return " << handler.code; break;
    case HandlerForm::statements: out << handler.code; break;
  }
  out << '}';
}

void append_listeners(Buffer& out, Arena& arena, const List<Handler>& handlers) {
  if (const Handler& only = handlers.front(); handlers.size() == 1 && !only.has_dynamic_name && !only.is_native) {
    append_handler(out.append("on:{\"", only.event, "\":"), arena, only);
    out << "},";
    return;
  }
  append_groups(out, arena, "on:", group_by_event(arena, handlers, false));
  append_groups(out, arena, "nativeOn:", group_by_event(arena, handlers, true));
}

}  // namespace vtc::v2
