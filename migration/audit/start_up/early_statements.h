#pragma once

#include <cstdint>
#include <set>
#include <unordered_map>

#include "migration/audit/start_up/vue_uses.h"

namespace vtc::audit {

// The top-level statements of a module that need the application while the module loads, and so have to wait for it.
struct EarlyStatements {
  List<const js::Node*> all;       // In source order, with the declarations that must move with them.
  bool is_stuck = false;           // The module exports what one of them makes.
  List<std::string_view> callees;  // The other files whose functions they call.

  bool hold(const js::Node* node) const;
};

class EarlyStatementFinder {
 public:
  EarlyStatementFinder(const Context& context, const NameMap<List<VueUse>>& uses_by_file);

  // For a function that creates an application of its own.
  void ignore(const js::Node* function) { functions_with_uses_.erase(function); }
  // Only those that start before `end`.
  EarlyStatements find(const project::Module& module, std::uint32_t end = UINT32_MAX);

 private:
  bool call_needs_application(const js::Call& call, const project::Module& module, int depth, EarlyStatements& early);
  bool function_needs_application(const Value& value, int depth, EarlyStatements& early);

  const Context& context_;
  const NameMap<List<VueUse>>& uses_by_file_;
  std::set<const js::Node*> functions_with_uses_;
  std::unordered_map<const js::Node*, bool> known_functions_;
};

// Cuts the statements out, as patterns for their new place: one for each run of neighbours.
struct MovedRun {
  Span span;
  std::string_view code;
};
List<MovedRun> take_statements(const List<const js::Node*>& statements, const project::Module& module,
                               ScriptEditor& editor, Arena& arena);

}  // namespace vtc::audit
