#include "migration/catalogue/table.h"

#include <algorithm>

#include "common/base/buffer.h"

namespace vtc::catalogue {

std::string_view Match::fill(std::string_view text, Arena& arena) const {
  if (captures.empty()) return text;
  Buffer out(arena);
  while (!text.empty()) {
    const Capture* const found = std::find_if(captures.begin(), captures.end(), [text](const Capture& capture) {
      return text.starts_with(capture.placeholder);
    });
    out << (found != captures.end() ? found->text : text.substr(0, 1));
    text.remove_prefix(found != captures.end() ? found->placeholder.size() : 1);
  }
  return out.view();
}

void Table::add(std::string_view name, const Change& change, const Words& words, Arena& arena) {
  if (entries_.contains(name)) return;
  words_ = &words;
  if (is_pattern(name)) patterns_.push_back(arena, entries_.size());
  ranks_.add(arena, name) = entries_.size();
  entries_.add(arena, name) = &change;
}

Match Table::find(std::string_view name, Arena& arena) const {
  if (const std::size_t* const rank = ranks_.find(name)) return {begin()[*rank].value, *rank};
  List<Match::Capture> captures;
  for (const std::size_t rank : patterns_) {
    if (capture(begin()[rank].name, name, captures, arena)) return {begin()[rank].value, rank, captures};
  }
  return {};
}

bool Table::matches(std::string_view pattern, std::string_view name, Arena& arena) const {
  List<Match::Capture> captures;
  return capture(pattern, name, captures, arena);
}

// The reader allows one `*` and a few `{name}` in a pattern, which bounds the search. A failure captures nothing.
bool Table::capture(std::string_view pattern, std::string_view name, List<Match::Capture>& captures,
                    Arena& arena) const {
  for (; !pattern.empty() && pattern.front() != '*' && pattern.front() != '{'; pattern.remove_prefix(1)) {
    if (!name.starts_with(pattern.front())) return false;
    name.remove_prefix(1);
  }
  if (pattern.empty()) return name.empty();

  const std::string_view placeholder = pattern.substr(0, pattern.starts_with('*') ? 1 : pattern.find('}') + 1);
  const auto takes = [&](std::size_t size) {
    if (!capture(pattern.substr(placeholder.size()), name.substr(size), captures, arena)) return false;
    captures.push_back(arena, {placeholder, name.substr(0, size)});
    return true;
  };
  if (placeholder == "*") {
    for (std::size_t size = 0; size <= name.size(); ++size) {
      if (takes(size)) return true;
    }
    return false;
  }
  const List<std::string_view>& words = *words_->find(placeholder.substr(1, placeholder.size() - 2));
  return std::any_of(words.begin(), words.end(),
                     [&](std::string_view word) { return name.starts_with(word) && takes(word.size()); });
}

}  // namespace vtc::catalogue
