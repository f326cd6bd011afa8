#include "common/html/entities.h"
#include "common/html/token_stream.h"
#include "tests/fuzz/input.h"

namespace vtc::fuzz {

void check(const Input& input, Arena& arena) {
  std::uint32_t previous_begin = 0;
  std::size_t token_count = 0;
  const auto check_token = [&](const html::Token& token) {
    require(++token_count <= 2 * input.text.size(), "the tokens end");
    require(token.span.begin >= previous_begin, "tokens come in order");
    previous_begin = token.span.begin;
    require_inside(token.span, input.text);
    require_inside(token.content, input.text);
    if (token.has_ampersand) require_utf8(html::decode_text(arena, token.content.in(input.text)));
    for (const html::Attribute& attribute : token.attributes) {
      require(token.span.contains(attribute.span), "an attribute lies inside its tag");
      require_inside(attribute.name, input.text);
      require_inside(attribute.value, input.text);
      require_utf8(html::decode_vue2_attribute(arena, attribute.value.in(input.text), true));
      require_utf8(html::decode_vue3_attribute(arena, attribute.value.in(input.text)));
    }
    for (const html::Fault& fault : token.faults) require_inside({fault.offset, fault.offset}, input.text);
  };

  Diagnostics diagnostics(arena);
  constexpr html::Delimiters delimiters[] = {{}, {"${", "}"}, {"«", "»"}, {"<%", "%>"}};
  if (input.has(0)) {
    html::for_each_vue2_token(input.text, arena, diagnostics, check_token);
  } else {
    html::for_each_vue3_token(input.text, delimiters[input.choices >> 1 & 3], arena, diagnostics, check_token);
  }
}

}  // namespace vtc::fuzz
