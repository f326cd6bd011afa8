#pragma once

#include "analysis/project/globals.h"
#include "migration/audit/context.h"

namespace vtc::audit {

// Finds the functions behind the filters of one expression. Vue 3 still has the component's own in `$options.filters`,
// so a global one has to join those.
class FilterCalls {
 public:
  explicit FilterCalls(const Context& context) : context_(context) {}

  // The code that gives the function on both versions; empty if its definition was not found.
  std::string_view callee_of(std::string_view name);
  // Adds the global filters that were asked for to the script. False if that cannot be done.
  bool register_borrowed(FixDraft& fix) const;

 private:
  const Context& context_;
  NameMap<const project::GlobalFilter*> borrowed_;
};

}  // namespace vtc::audit
