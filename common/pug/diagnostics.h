#pragma once

#include "common/base/diagnostic.h"

// What the `pug` package rejects too. The first of these ends the reading.
namespace vtc::pug {

inline constexpr DiagnosticInfo mixed_indent{"pug-mixed-indent", "this Pug is indented with both tabs and spaces"};
inline constexpr DiagnosticInfo uneven_indent{"pug-uneven-indent", "this Pug line lines up with none of its parents"};
inline constexpr DiagnosticInfo stray_indent{"pug-stray-indent",
                                             "this Pug line is indented, but nothing above it takes children"};
inline constexpr DiagnosticInfo stray_character{"pug-stray-character", "Pug gives `{}` no meaning here"};
inline constexpr DiagnosticInfo missing_tag{"pug-missing-tag", "Pug needs a tag or text here"};
inline constexpr DiagnosticInfo bad_shorthand{"pug-bad-shorthand",
                                              "Pug cannot take this for a class or an id: write it as an attribute"};
inline constexpr DiagnosticInfo unclosed_bracket{"pug-unclosed-bracket", "this `{}` in the Pug is never closed"};
inline constexpr DiagnosticInfo repeated_attribute{"pug-repeated-attribute", "Pug takes `{}` only once on a tag"};
inline constexpr DiagnosticInfo invalid_code{"pug-invalid-code", "Pug reads this as JavaScript, which it is not: {}"};
inline constexpr DiagnosticInfo content_in_void{"pug-content-in-void",
                                                "`{}` has no end tag, so Pug allows nothing in it"};

}  // namespace vtc::pug
