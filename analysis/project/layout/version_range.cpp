#include "analysis/project/layout/version_range.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <vector>

#include "common/base/text.h"

namespace vtc::project {
namespace {

// Such as `2`, `2.6.x` or `v3.0.0-rc.1`.
struct PartialVersion {
  std::array<int, 3> numbers{};
  std::size_t count = 0;  // Of the numbers before the first wildcard.
};

std::optional<PartialVersion> partial_version(std::string_view text) {
  if (text.starts_with('v')) text.remove_prefix(1);
  text = text.substr(0, text.find_first_of("-+"));
  PartialVersion version;
  for (int& number : version.numbers) {
    const std::string_view part = text.substr(0, text.find('.'));
    if (part == "x" || part == "X" || part == "*") return version;
    if (part.empty()) return std::nullopt;
    const auto [end, error] = std::from_chars(part.data(), part.data() + part.size(), number);
    if (error != std::errc() || end != part.data() + part.size() || number == Majors::unbounded) return std::nullopt;
    ++version.count;
    if (part.size() == text.size()) return version;
    text.remove_prefix(part.size() + 1);
  }
  return std::nullopt;
}

Majors majors_of_comparison(std::string_view sign, const PartialVersion& version) {
  if (version.count == 0) return {};
  const auto [major, minor, patch] = version.numbers;
  if (sign == "<") return {.highest = minor == 0 && patch == 0 ? major - 1 : major};
  if (sign == "<=") return {.highest = major};
  if (sign == ">") return {.lowest = version.count == 1 ? major + 1 : major};
  if (sign == ">=") return {.lowest = major};
  return {major, major};
}

// Comparisons that must all hold, such as `>= 2.6 <3` or `2.5 - 2.7`.
Majors majors_of_conjunction(std::string_view text) {
  Majors all;
  const bool is_interval = contains(text, " - ");
  for (text = trim(text); !text.empty(); text = trim_start(text)) {
    std::string_view sign = text.substr(0, text.find_first_not_of("<>=~^-"));
    text = trim_start(text.substr(sign.size()));
    const std::string_view word = text.substr(0, text.find_first_of(" \t"));
    text.remove_prefix(word.size());
    const std::optional<PartialVersion> version = partial_version(word);
    if (!version) return {};
    if (is_interval) sign = sign == "-" ? "<=" : ">=";
    const Majors one = majors_of_comparison(sign, *version);
    all = {std::max(all.lowest, one.lowest), std::min(all.highest, one.highest)};
  }
  return all.lowest <= all.highest ? all : Majors{};
}

std::string_view without_protocol(std::string_view range) {
  constexpr std::string_view in_git_url = "#semver:";
  if (const std::size_t at = range.find(in_git_url); at != std::string_view::npos)
    return range.substr(at + in_git_url.size());
  if (!range.starts_with("npm:") && !range.starts_with("workspace:")) return range;
  range.remove_prefix(range.find(':') + 1);
  return range.substr(range.rfind('@') + 1);
}

std::vector<std::string_view> alternatives_of(std::string_view range) {
  std::vector<std::string_view> alternatives;
  for (range = without_protocol(trim(range));; range.remove_prefix(range.find("||") + 2)) {
    alternatives.push_back(trim(range.substr(0, range.find("||"))));
    if (!contains(range, "||")) return alternatives;
  }
}

}  // namespace

Majors majors_of(std::string_view range) {
  Majors any{Majors::unbounded, 0};
  for (const std::string_view alternative : alternatives_of(range)) {
    const Majors one = majors_of_conjunction(alternative);
    any = {std::min(any.lowest, one.lowest), std::max(any.highest, one.highest)};
  }
  return any;
}

std::optional<Version> lowest_version(std::string_view range) {
  std::optional<Version> lowest;
  for (std::string_view text : alternatives_of(range)) {
    text.remove_prefix(std::min(text.find_first_not_of("^~>= "), text.size()));
    const std::optional<PartialVersion> first = partial_version(text.substr(0, text.find(' ')));
    if (!first || first->count == 0) return std::nullopt;
    const Version version{first->numbers[0], first->numbers[1], first->numbers[2]};
    if (!lowest || version < *lowest) lowest = version;
  }
  return lowest;
}

bool names_major(std::string_view range, int major) {
  const std::vector<std::string_view> all = alternatives_of(range);
  return std::any_of(all.begin(), all.end(), [major](std::string_view one) {
    const Majors majors = majors_of_conjunction(one);
    return majors.lowest == major || majors.highest == major;
  });
}

bool allows_major(std::string_view range, int major) {
  const std::vector<std::string_view> all = alternatives_of(range);
  return std::any_of(all.begin(), all.end(),
                     [major](std::string_view one) { return majors_of_conjunction(one).allow(major); });
}

std::optional<Version> exact_version(std::string_view text) {
  const std::optional<PartialVersion> version = partial_version(text);
  if (!version || version->count < version->numbers.size()) return std::nullopt;
  return Version{version->numbers[0], version->numbers[1], version->numbers[2]};
}

}  // namespace vtc::project
