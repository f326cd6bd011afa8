#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "migration/plan/plan.h"

// MIGRATION.md: what is left by hand, and what the fixes assumed. Its last line seals it with a checksum.
namespace vtc::output {

struct Assumption {
  std::string text;
  std::string edit;        // What was done.
  std::string file;        // From the application's folder.
  std::uint32_t line = 0;  // 0 for the whole file.
};

// `earlier` is what `assumptions_in` gave for the list that this one replaces: a fix that is applied leaves no finding.
std::string work_list(const plan::Plan& plan, std::vector<Assumption> assumptions, std::string_view earlier);

// Line ends do not count as an edit, since git may change them.
std::string without_carriage_returns(std::string_view text);

enum class Authorship : std::uint8_t { vtc, edited, other };
Authorship author_of_work_list(std::string_view text);
// For a list that vtc wrote.
std::string assumptions_in(std::string_view work_list);

}  // namespace vtc::output
