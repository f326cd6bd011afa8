#pragma once

#include <string_view>

#include "common/base/name_map.h"

namespace vtc::catalogue {

struct Change;

// The words that each `{name}` in a pattern stands for.
using Words = NameMap<List<std::string_view>>;

// What a table says about one name.
struct Match {
  struct Capture {
    std::string_view placeholder;  // `*` or `{name}`.
    std::string_view text;
  };

  const Change* change = nullptr;
  std::size_t rank = 0;  // Of two entries, the one with the lower rank comes first in the table.
  List<Capture> captures;

  explicit operator bool() const { return change != nullptr; }
  const Change* operator->() const { return change; }
  // `text` with each placeholder of the pattern replaced by what it matched.
  std::string_view fill(std::string_view text, Arena& arena) const;
};

constexpr bool is_pattern(std::string_view name) { return name.find_first_of("*{") != std::string_view::npos; }

// Old names and their changes. A name that is spelled out wins over a pattern, and an earlier pattern over a later.
class Table {
 public:
  using Entry = NameMap<const Change*>::Entry;

  // Does nothing if the name is there already.
  void add(std::string_view name, const Change& change, const Words& words, Arena& arena);
  Match find(std::string_view name, Arena& arena) const;
  bool matches(std::string_view pattern, std::string_view name, Arena& arena) const;

  const Entry* begin() const { return entries_.begin(); }
  const Entry* end() const { return entries_.end(); }
  bool empty() const { return entries_.empty(); }

 private:
  bool capture(std::string_view pattern, std::string_view name, List<Match::Capture>& captures, Arena& arena) const;

  NameMap<const Change*> entries_;
  NameMap<std::size_t> ranks_;
  List<std::size_t> patterns_;
  const Words* words_ = nullptr;
};

}  // namespace vtc::catalogue
