#pragma once

#include "migration/audit/facts/libraries.h"

// For the rules that a library's file leaves a change to.
namespace vtc::audit {

inline bool is_left_to(const catalogue::Match& match, std::string_view rule) { return match && match->rule == rule; }

// A file of the user's that replaces a built-in one may lack the table.
inline catalogue::Match find_in_table(const UsedLibrary& library, std::string_view table, std::string_view name,
                                      const Context& context) {
  const catalogue::Table* const entries = library->tables.find(table);
  return entries != nullptr ? entries->find(name, context.arena()) : catalogue::Match{};
}

}  // namespace vtc::audit
