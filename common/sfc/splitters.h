#pragma once

#include <string_view>

#include "common/base/limits.h"
#include "common/html/token.h"
#include "common/sfc/component.h"

// What `split` is made of.
namespace vtc::sfc {

// The block that `start_tag` opens, with no content yet.
Block open_block(const Component& component, const html::Token& start_tag, Arena& arena);

// Each fills in the blocks of `component.source`.
void split_as_vue2(Component& component, Arena& arena, Diagnostics& diagnostics);
void split_as_vue3(Component& component, Arena& arena, Diagnostics& diagnostics);

// Counts what a splitter keeps of the markup outside the blocks, and refuses the file past the limit.
class OuterParts {
 public:
  explicit OuterParts(Diagnostics& diagnostics) : diagnostics_(&diagnostics) {}

  // Gives whether there was room.
  bool add(std::size_t count, Span place) {
    count_ += count;
    if (count_ <= limits::parts_around_blocks.most) return true;
    if (!diagnostics_->refusal()) diagnostics_->refuse(limits::parts_around_blocks.passed, place);
    return false;
  }
  bool add_block(const html::Token& start_tag) { return add(1 + start_tag.attributes.size(), start_tag.span); }

 private:
  Diagnostics* diagnostics_;
  std::size_t count_ = 0;
};

}  // namespace vtc::sfc
