#pragma once

#include "migration/audit/facts/libraries.h"

namespace vtc::audit {

// What in a slot's scope is the old release's.
struct ScopeChange {
  std::string_view subject;  // The first such name; empty if there is none.
  std::string_view successor;
  std::string_view advice;
  bool is_fixable = true;
  bool is_ambiguous = false;  // The successor has the name too.
};

// `binder` is the `v-slot` or `slot-scope` of content for a slot that `slot` describes. Adds the edits to `fix`.
ScopeChange translate_scope(const Attribute& binder, const catalogue::Change& slot, FixDraft& fix,
                            const Context& context);

// The uses of the names that a `v-slot`, `slot-scope` or `v-for` declares.
List<const Reference*> references_to(const Attribute& binder, const Context& context);

}  // namespace vtc::audit
