#pragma once

#include <string_view>

#include "migration/audit/context.h"

namespace vtc::audit {

// Where the audited file's TypeScript has a name as a type. Types make no nodes, so this reads the text between those.
List<Span> type_mentions(std::string_view name, const Context& context);

}  // namespace vtc::audit
