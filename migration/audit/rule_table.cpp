#include <algorithm>

#include "migration/audit/rule.h"

// Defines `rule_addresses` and `rule_subjects`, from the names of the files under rules/. See cmake/rule_table.cmake.
#include "rule_addresses.inc"

namespace vtc::audit {

std::span<const Rule* const> all_rules() { return rule_addresses; }

const Rule* find_rule(std::string_view id) {
  const auto rules = all_rules();
  const auto found = std::find_if(rules.begin(), rules.end(), [id](const Rule* rule) { return rule->id == id; });
  return found != rules.end() ? *found : nullptr;
}

std::string_view subject_of(const Rule& rule) {
  const auto rules = all_rules();
  return rule_subjects[std::find(rules.begin(), rules.end(), &rule) - rules.begin()];
}

}  // namespace vtc::audit
