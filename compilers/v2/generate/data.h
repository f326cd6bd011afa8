#pragma once

#include "common/base/buffer.h"
#include "compilers/v2/generate/lowering.h"

// The data object of a vnode, with the comma before it. Every field ends in a comma until the object is closed.
namespace vtc::v2 {

// Writes all the fields that come before the scoped slots.
void open_data(Buffer& out, const Element& element, const LoweredData& lowered, Arena& arena);
void append_model(Buffer& out, const ComponentModel& model);
void close_data(Buffer& out, const Element& element, const LoweredData& lowered);

}  // namespace vtc::v2
