#include "analysis/project/habits.h"

#include "common/base/name_table.h"
#include "common/base/text.h"

namespace vtc::project {
namespace {

// Far enough to reach the start of a listener.
constexpr std::size_t reach_of_arguments = 160;

// The name of what a method is called on, given the code before the dot.
std::string_view receiver_name(std::string_view before) {
  before = trim_end(before);
  if (before.ends_with('?') || before.ends_with('!')) before.remove_suffix(1);
  return last_word(before);
}

void note_event_call(std::string_view before, std::string_view arguments, Habits& habits, Store& store) {
  if (!arguments.empty() && arguments.substr(1).starts_with("hook:")) return;
  habits.event_sources.at(store.arena(), store.keep(receiver_name(before)));
  const std::size_t comma = arguments.find(',');
  const bool has_this =
      comma != std::string_view::npos && trim_start(arguments.substr(comma + 1)).starts_with("function");
  habits.has_rare_event_calls |=
      has_this || arguments.starts_with('[') || arguments.starts_with(')') || trim_end(before).ends_with(')');
}

void note_provided_instances(std::string_view source, Habits& habits, Store& store) {
  constexpr std::string_view value = ": this";
  for (std::size_t at = source.find(value); at != std::string_view::npos; at = source.find(value, at + 1)) {
    const std::string_view after = trim_start(source.substr(at + value.size()));
    if (after.starts_with(',') || after.starts_with('}'))
      habits.instance_names.at(store.arena(), store.keep(last_word(source.substr(0, at))));
  }
}

}  // namespace

bool is_array_mutator(std::string_view method) {
  static constexpr NameTable mutators{{"push", "pop", "shift", "unshift", "splice", "sort", "reverse"}};
  return mutators.contains(method);
}

std::string_view last_word(std::string_view code) {
  std::size_t begin = code.size();
  while (begin > 0 && (is_word(code[begin - 1]) || code[begin - 1] == '$')) --begin;
  return code.substr(begin);
}

void Habits::add(const Habits& other, Arena& arena) {
  for (NameMap<bool> Habits::*names :
       {&Habits::event_sources, &Habits::changed_arrays, &Habits::instance_names, &Habits::files_with_parent}) {
    for (const auto& entry : other.*names) (this->*names).at(arena, entry.name);
  }
  has_rare_event_calls |= other.has_rare_event_calls;
}

Habits read_habits(std::string_view path, const TextIndex& index, Store& store) {
  const std::string_view source = index.text();
  Habits habits;
  if (index.contains("provide")) note_provided_instances(source, habits, store);
  if (index.contains("$parent")) habits.files_with_parent.at(store.arena(), path);
  for (std::size_t at = source.find('('); at != std::string_view::npos; at = source.find('(', at + 1)) {
    const std::string_view method = last_word(source.substr(0, at));
    std::string_view before = source.substr(0, at - method.size());
    if (!before.ends_with('.')) continue;
    before.remove_suffix(1);
    if (is_array_mutator(method)) {
      habits.changed_arrays.at(store.arena(), store.keep(receiver_name(before)));
    } else if (method == "$on" || method == "$once" || method == "$off") {
      note_event_call(before, trim_start(source.substr(at + 1, reach_of_arguments)), habits, store);
    }
  }
  return habits;
}

}  // namespace vtc::project
