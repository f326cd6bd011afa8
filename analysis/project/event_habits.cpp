#include "analysis/project/event_habits.h"

#include "common/base/text.h"

namespace vtc::project {
namespace {

// Far enough to reach the start of a listener.
constexpr std::size_t event_call_reach = 160;

std::string_view last_word(std::string_view text) {
  std::size_t begin = text.size();
  while (begin > 0 && (is_word(text[begin - 1]) || text[begin - 1] == '$')) --begin;
  return text.substr(begin);
}

bool are_rare_event_arguments(std::string_view arguments) {
  if (arguments.starts_with('[') || arguments.starts_with(')')) return true;
  const std::size_t comma = arguments.find(',');
  return comma != std::string_view::npos && trim_start(arguments.substr(comma + 1)).starts_with("function");
}

}  // namespace

void EventHabits::add(const EventHabits& other, Arena& arena) {
  for (const auto& source : other.sources) sources.at(arena, source.name);
  has_rare_forms |= other.has_rare_forms;
}

EventHabits read_event_habits(std::string_view source, Store& store) {
  EventHabits habits;
  for (std::size_t at = source.find(".$o"); at != std::string_view::npos; at = source.find(".$o", at + 1)) {
    const std::string_view call = source.substr(at, event_call_reach);
    if (!call.starts_with(".$on(") && !call.starts_with(".$once(") && !call.starts_with(".$off(")) continue;
    const std::string_view arguments = trim_start(call.substr(call.find('(') + 1));
    if (!arguments.empty() && arguments.substr(1).starts_with("hook:")) continue;
    std::string_view before = trim_end(source.substr(0, at));
    if (before.ends_with('?') || before.ends_with('!')) before.remove_suffix(1);
    habits.sources.at(store.arena(), store.keep(last_word(before)));
    habits.has_rare_forms |= before.ends_with(')') || are_rare_event_arguments(arguments);
  }
  return habits;
}

}  // namespace vtc::project
