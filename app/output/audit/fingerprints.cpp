#include "app/output/audit/fingerprints.h"

#include <algorithm>
#include <charconv>

#include "common/base/text.h"
#include "migration/audit/rule.h"

namespace vtc::output {
namespace {

// A line's hash is the polynomial in `hash_base` of the `hashed_units` UTF-16 units from its start on.
constexpr std::size_t hashed_units = 100;
constexpr std::uint64_t hash_base = 37;
constexpr char16_t end_of_file_unit = 0xFFFF;
constexpr std::size_t hashed_code_size = 4096;

// Without spaces and tabs, and with LF for every line end.
std::u16string significant_units(std::string_view text) {
  std::u16string units;
  char16_t previous = 0;
  for_each_utf16_unit(text, [&](char16_t unit) {
    const bool is_dropped = unit == u' ' || unit == u'\t' || (unit == u'\n' && previous == u'\r');
    if (!is_dropped) units += unit == u'\r' ? u'\n' : unit;
    previous = unit;
  });
  return units + end_of_file_unit;
}

std::string spell_fingerprint(std::uint64_t hash, std::uint32_t occurrence) {
  char digits[16];
  return std::string(digits, std::to_chars(std::begin(digits), std::end(digits), hash, 16).ptr) + ':' +
         std::to_string(occurrence);
}

}  // namespace

Fingerprints::Fingerprints(std::string_view file, std::string_view text) : file_(file), text_(text) {
  const std::u16string units = significant_units(text);
  std::unordered_map<std::uint64_t, std::uint32_t> occurrences;
  for (std::size_t start = 0; start < units.size(); ++start) {
    if (start != 0 && units[start - 1] != u'\n') continue;
    std::uint64_t hash = 0;
    for (std::size_t index = start; index < start + hashed_units; ++index) {
      hash = hash * hash_base + (index < units.size() ? units[index] : 0);
    }
    lines_.push_back({hash, ++occurrences[hash]});
  }
}

std::string Fingerprints::of_line(std::uint32_t line) const {
  // The file may have changed since it was audited.
  const Line& found = lines_[std::min<std::size_t>(line - 1, lines_.size() - 1)];
  return spell_fingerprint(found.hash, found.occurrence);
}

std::string Fingerprints::of_next(const audit::Finding& finding) {
  const Span span = finding.place.span.end <= text_.size() ? finding.place.span : Span{};
  std::uint64_t hash = 0;
  for (const std::string_view part : {file_, finding.rule->id, span.in(text_).substr(0, hashed_code_size)}) {
    for (const char byte : part) {
      if (!is_html_space(byte)) hash = hash * hash_base + static_cast<unsigned char>(byte);
    }
  }
  return spell_fingerprint(hash, ++finding_counts_[hash]);
}

}  // namespace vtc::output
