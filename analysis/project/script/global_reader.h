#pragma once

#include "analysis/project/globals.h"
#include "analysis/project/script/component_reader.h"
#include "common/base/text_index.h"

namespace vtc::project {

// False for most scripts, which then need not be parsed.
bool may_register_globals(const TextIndex& source);
// The result is in the store.
const Globals* read_globals(const Module& module, const Reading& reading);

}  // namespace vtc::project
