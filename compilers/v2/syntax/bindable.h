#pragma once

#include <string_view>

#include "common/base/quote.h"
#include "compilers/v2/ast.h"
#include "compilers/v2/syntax/filters.h"

// Special attributes that have three spellings: `key`, `:key` and `v-bind:key`.
// A `find` gives the attribute of a spelling, or null. It is asked only for the spellings that Vue 2 consumes.
namespace vtc::v2 {

inline bool has_any_spelling(const Element& element, Special plain) {
  return (element.specials & (bit_of(plain) | bit_of(shorthand_of(plain)) | bit_of(longhand_of(plain)))) != 0;
}

inline bool is_bound(const Element& element, Special plain) {
  return !element.attribute_value(shorthand_of(plain)).empty() || !element.attribute_value(longhand_of(plain)).empty();
}

template <class Find>
const Attribute* find_bound(Special plain, Find find) {
  const Attribute* const shorthand = find(shorthand_of(plain));
  return shorthand != nullptr && !shorthand->value.empty() ? shorthand : find(longhand_of(plain));
}

// The attribute's value as code, whether bound or plain. Empty if there is neither.
template <class Find>
std::string_view bindable_code(Arena& arena, Special plain, Find find) {
  if (const Attribute* const bound = find_bound(plain, find)) return apply_filters(arena, bound->value);
  const Attribute* const literal = find(plain);
  return literal != nullptr ? quoted(arena, literal->value) : std::string_view{};
}

inline Span bindable_span(const Element& element, Special plain) {
  for (const Special spelling : {shorthand_of(plain), longhand_of(plain)}) {
    if (const Attribute* const bound = element.attribute(spelling)) return bound->span;
  }
  return element.attribute_span(plain);
}

}  // namespace vtc::v2
