#pragma once

#include "analysis/project/script/component_reader.h"

namespace vtc::project {

// Adds what a template of the module shows to the component. The tags that it returns are in the store.
List<TagUse> read_template(const source::Template& markup, bool hides_tags, const Module& module,
                           ComponentReader& reader, const Reading& reading);

}  // namespace vtc::project
