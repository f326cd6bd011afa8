#pragma once

#include <string_view>

#include "common/html/token.h"
#include "common/sfc/component.h"

// What `split` is made of.
namespace vtc::sfc {

// The block that `start_tag` opens, with no content yet.
Block open_block(const Component& component, const html::Token& start_tag, Arena& arena);

// Each fills in the blocks of `component.source`.
void split_as_vue2(Component& component, Arena& arena, Diagnostics& diagnostics);
void split_as_vue3(Component& component, Arena& arena, Diagnostics& diagnostics);

}  // namespace vtc::sfc
