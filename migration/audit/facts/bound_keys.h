#pragma once

#include "analysis/project/script/object_keys.h"
#include "migration/audit/context.h"

namespace vtc::audit {

// All keys that a binding's object can have, by the template and the component's script. None if they are unknown.
std::optional<project::Keys> bound_keys(const Attribute& binding, const Context& context);

}  // namespace vtc::audit
