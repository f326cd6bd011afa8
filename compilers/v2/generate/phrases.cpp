#include "compilers/v2/generate/phrases.h"

#include "common/base/quote.h"
#include "compilers/v2/diagnostics.h"
#include "compilers/v2/generate/properties.h"
#include "compilers/v2/reported_span.h"
#include "compilers/v2/syntax/interpolation.h"

namespace vtc::v2 {

void append_text(Buffer& out, const Text& text) {
  if (text.is_comment) {
    append_quoted(out << "_e(", text.text);
  } else if (text.type == NodeType::interpolated_text) {
    append_text_expression(out << "_v(", text.parts);
  } else if (text.text == " ") {
    out << blank_text_code;
    return;
  } else {
    append_string_literal(out << "_v(", text.text);
  }
  out << ')';
}

void open_loop(Buffer& out, const Element& row, Diagnostics& diagnostics) {
  const Loop& loop = *row.loop;
  if (row.may_be_component() && !row.is_slot_outlet() && !row.is_template() && row.key == nullptr) {
    diagnostics.warning(tips::unkeyed_component_list, reported_span(row, loop.span), {row.tag});
  }
  out << "_l((" << loop.source << "),function(" << loop.alias;
  for (const std::string_view iterator : {loop.iterator1.value_or(""), loop.iterator2.value_or("")}) {
    if (!iterator.empty()) out << ',' << iterator;
  }
  out << "){return ";
}

void append_hoisted_call(Buffer& out, std::size_t index, bool is_in_loop) {
  out << "_m(" << index << (is_in_loop ? ",true)" : ")");
}

}  // namespace vtc::v2
