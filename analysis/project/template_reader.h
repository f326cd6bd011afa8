#pragma once

#include "analysis/project/callers.h"
#include "analysis/project/script/component_reader.h"

namespace vtc::project {

// Adds what the file's template shows to the component. The tags that it returns are in the store.
List<TagUse> read_template(const Module& module, ComponentReader& reader, const Reading& reading);

}  // namespace vtc::project
