#include <algorithm>
#include <span>

#include "common/base/scan.h"
#include "common/base/text.h"

namespace vtc {
namespace {

// Every `step`-th code point from `first` to `last` changes case by adding `shift`.
struct CaseShift {
  char32_t first;
  char32_t last;
  std::uint32_t step;
  int shift;
};

// A letter whose capital is several letters.
struct CaseExpansion {
  char32_t letter;
  const char* capital;
};

#include "common/base/letter_case.inc"

char32_t shifted(char32_t point, std::span<const CaseShift> shifts) {
  const auto run =
      std::partition_point(shifts.begin(), shifts.end(), [point](const CaseShift& each) { return each.last < point; });
  const bool applies = run != shifts.end() && point >= run->first && (point - run->first) % run->step == 0;
  return applies ? point + static_cast<char32_t>(run->shift) : point;
}

bool has_case(char32_t point) {
  return shifted(point, shifts_to_lower) != point || shifted(point, shifts_to_upper) != point;
}

bool may_be_upper(char byte) { return is_upper(byte) || !is_ascii(byte); }

// Takes the first character off `text`, and gives it in lower case.
char32_t take_lowered(std::string_view& text) {
  const CodePoint point = code_point_at(text, 0);
  text.remove_prefix(point.size);
  return point.size == 1 ? static_cast<char32_t>(to_lower(static_cast<char>(point.value)))
                         : shifted(point.value, shifts_to_lower);
}

}  // namespace

bool equals_ignoring_case(std::string_view left, std::string_view right) {
  if (left.size() != right.size()) return false;
  if (!left.empty() && is_ascii(left[0]) && is_ascii(right[0]) && to_lower(left[0]) != to_lower(right[0])) return false;
  while (!left.empty() && !right.empty()) {
    if (take_lowered(left) != take_lowered(right)) return false;
  }
  return left.empty() && right.empty();
}

std::string_view camelize(Arena& arena, std::string_view name) {
  std::size_t hyphen = AnyOf<'-'>::find(name);
  if (hyphen == name.size()) return name;
  Buffer out(arena, name.size());
  std::size_t copied = 0;
  for (; hyphen + 1 < name.size(); hyphen = AnyOf<'-'>::find(name, hyphen + 1)) {
    if (!is_word(name[hyphen + 1])) continue;
    out << name.substr(copied, hyphen - copied) << to_upper(name[hyphen + 1]);
    copied = hyphen + 2;
  }
  out << name.substr(copied);
  return out.view();
}

std::string_view hyphenate(Arena& arena, std::string_view name) {
  if (std::none_of(name.begin(), name.end(), may_be_upper)) return name;
  Buffer out(arena, name.size() * 2);
  for (std::size_t index = 0; index < name.size(); ++index) {
    if (index > 0 && is_upper(name[index]) && is_word(name[index - 1])) out << '-';
    out << to_lower(name[index]);
  }
  return lower_case(arena, out.view());
}

std::string_view capitalize(Arena& arena, std::string_view name) {
  if (name.empty()) return name;
  if (is_ascii(name[0])) {
    const char first = to_upper(name[0]);
    return first == name[0] ? name : arena.concat({{&first, 1}, name.substr(1)});
  }
  const CodePoint first = code_point_at(name, 0);
  if (first.value > 0xFFFF) return name;  // Vue converts one UTF-16 unit.
  for (const CaseExpansion& expansion : expansions_to_upper) {
    if (expansion.letter == first.value) return arena.concat({expansion.capital, name.substr(first.size)});
  }
  Buffer out(arena, name.size() + 1);
  append_utf8(out, shifted(first.value, shifts_to_upper));
  return (out << name.substr(first.size)).view();
}

std::string_view lower_case(Arena& arena, std::string_view name) {
  if (std::none_of(name.begin(), name.end(), may_be_upper)) return name;
  Buffer out(arena, name.size());
  char32_t previous = 0;
  while (!name.empty()) {
    const char32_t written = code_point_at(name, 0).value;
    const char32_t lowered = take_lowered(name);
    if (written == U'İ') {
      out << "i\u0307";
    } else if (written == U'Σ' && has_case(previous) && (name.empty() || !has_case(code_point_at(name, 0).value))) {
      out << "ς";  // At the end of a word.
    } else {
      append_utf8(out, lowered);
    }
    previous = written;
  }
  return out.view();
}

}  // namespace vtc
