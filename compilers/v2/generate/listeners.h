#pragma once

#include "common/base/buffer.h"
#include "compilers/v2/ast.h"

namespace vtc::v2 {

using HandlerGroups = NameMap<List<const Handler*>>;

// The handlers with or without `.native`, in the order in which they are written out.
HandlerGroups group_by_event(Arena& arena, const List<Handler>& handlers, bool native);

// Writes `on:{...},` and `nativeOn:{...},`, each only if it has a listener. There is at least one.
void append_listeners(Buffer& out, Arena& arena, const List<Handler>& handlers);

// Writes one listener as a function, with the guards of its modifiers.
void append_handler(Buffer& out, Arena& arena, const Handler& handler);

}  // namespace vtc::v2
