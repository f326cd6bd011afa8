#pragma once

#include "common/base/name_map.h"

namespace vtc::project {

// Memory that outlives the file being read. Most names recur from file to file, so each is stored once.
class Store {
 public:
  Arena& arena() { return arena_; }

  std::string_view keep(std::string_view text) {
    if (const std::string_view* known = texts_.find(text)) return *known;
    const std::string_view copy = arena_.copy(text);
    return texts_.add(arena_, copy) = copy;
  }

  // With no room to spare. The values must point to nothing that is short-lived.
  template <class Value>
  NameMap<Value> keep(const NameMap<Value>& map) {
    NameMap<Value> kept;
    kept.reserve(arena_, map.size());
    for (const auto& entry : map) kept.at(arena_, keep(entry.name)) = entry.value;
    return kept;
  }

 private:
  Arena arena_;
  NameMap<std::string_view> texts_;
};

}  // namespace vtc::project
