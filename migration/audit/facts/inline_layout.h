#pragma once

#include "analysis/source/template/nodes.h"
#include "migration/audit/subjects.h"

// What a browser's default styles make of the space between two nodes.
namespace vtc::audit {

enum class Side : std::uint8_t { start, end };

// What one side of a node shows on Vue 3, from least to most in need of a space beside it.
enum class Edge : std::uint8_t {
  block,  // Or something unknown.
  space,
  box,  // An image, an icon or a control.
  word,
};

Edge edge_of(const Node& node, Side side);

// The whitespace between one end of the text and an interpolation, if nothing else is there.
Span space_beside_interpolation(const Text& text, Side side);

// Whether the element's children flow in lines, as those of a table or a <select> do not.
bool lays_out_lines(const Element& element);

}  // namespace vtc::audit
