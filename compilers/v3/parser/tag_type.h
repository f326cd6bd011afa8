#pragma once

#include "compilers/v3/ast.h"
#include "compilers/v3/options.h"

namespace vtc::v3 {

// What an element outside `v-pre` is, from its name and props alone.
TagType classify_tag(const Element& element, const Options& options);

}  // namespace vtc::v3
