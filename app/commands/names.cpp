#include "app/commands/names.h"

#include <algorithm>
#include <numeric>

#include "common/base/text.h"

namespace vtc::commands {
namespace {

constexpr std::size_t longest_compared_name = 64;
constexpr std::size_t most_listed_names = 12;

// Levenshtein distance, ignoring letter case.
std::size_t edit_distance(std::string_view left, std::string_view right) {
  std::vector<std::size_t> row(right.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : left) {
    std::size_t diagonal = row[0]++;
    for (std::size_t index = 1; index < row.size(); ++index) {
      const std::size_t replaced = diagonal + (to_lower(letter) == to_lower(right[index - 1]) ? 0 : 1);
      diagonal = row[index];
      row[index] = std::min({replaced, row[index] + 1, row[index - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

Names split(std::string_view text, char separator) {
  Names parts;
  while (!text.empty()) {
    const std::string_view part = text.substr(0, text.find(separator));
    if (!part.empty()) parts.push_back(part);
    text.remove_prefix(std::min(part.size() + 1, text.size()));
  }
  return parts;
}

std::string list_alternatives(const Names& names) {
  std::string list;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (index != 0) list += index + 1 == names.size() ? " or " : ", ";
    list += names[index];
  }
  return list;
}

Failure unknown_name(std::string_view kind, std::string_view name, const Names& valid, std::string_view prefix) {
  name = clip_utf8(name, longest_compared_name);
  const auto distance = [name](std::string_view candidate) {
    const bool is_abbreviation = name.size() > 2 && candidate.starts_with(name);
    return is_abbreviation ? 1 : edit_distance(name, candidate);
  };
  const std::string_view nearest = *std::min_element(
      valid.begin(), valid.end(), [&](auto left, auto right) { return distance(left) < distance(right); });
  const bool is_close = distance(nearest) <= name.size() / 2;

  Failure failure = fail({"unknown ", kind, " '", prefix, name, "'; "});
  if (!is_close && valid.size() <= most_listed_names && prefix.empty()) {
    return fail({failure.message, "expected ", list_alternatives(valid)});
  }
  return fail(
      {failure.message, is_close ? "did you mean '" : "the nearest is '", prefix, nearest, is_close ? "'?" : "'"});
}

Result<std::string_view> choose(std::string_view value, std::string_view choices) {
  const Names valid = split(choices, ' ');
  for (const std::string_view choice : valid) {
    if (equals_ignoring_case(choice, value)) return choice;
  }
  return fail({"expected ", list_alternatives(valid), ", not '", clip_utf8(value, longest_compared_name), "'"});
}

}  // namespace vtc::commands
