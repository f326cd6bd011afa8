#pragma once

#include <string_view>

#include "analysis/project/store.h"
#include "common/base/text_index.h"

namespace vtc::project {

// What code does to values that are passed around too freely to be followed, such as a bus or a list. They go by the
// last word of their name.
struct Habits {
  NameMap<bool> event_sources;        // The `$bus` of `this.$bus.$on(...)`.
  NameMap<bool> changed_arrays;       // The `rows` of `state.rows.push(...)`.
  NameMap<bool> instance_names;       // The `form` of `{ form: this }`, as in `provide`.
  NameMap<bool> files_with_parent;    // Those that mention `$parent`.
  bool has_rare_event_calls = false;  // A list of events, `$off()` of everything, a chain, or a listener with a `this`.

  void add(const Habits& other, Arena& arena);
};

// It only searches the text, so a script that does nothing else of note need not be parsed.
Habits read_habits(std::string_view path, const TextIndex& index, Store& store);

bool is_array_mutator(std::string_view method);
// The `rows` of `state.rows`.
std::string_view last_word(std::string_view code);

}  // namespace vtc::project
