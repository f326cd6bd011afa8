#pragma once

#include <string_view>

#include "common/base/text.h"
#include "common/html/entities.h"
#include "common/html/token.h"
#include "compilers/v2/ast.h"
#include "compilers/v2/options.h"
#include "compilers/v2/syntax/whitespace.h"

namespace vtc::v2 {

inline bool is_blank_text(const html::Token& token, std::string_view source) {
  return skip_js_space(source, AnyBut<byte_class::HtmlSpace>::find(source, token.span.begin)) >= token.span.end;
}

// Whether blank text that follows a child becomes a space.
inline bool keeps_blank(std::string_view blank, const Options& options) {
  if (!options.whitespace) return options.preserve_whitespace;
  return options.whitespace == Whitespace::preserve || !AnyOf<'\n', '\r'>::occurs_in(blank);
}

// Decoded, and condensed if the options ask for that.
inline std::string_view text_of(const html::Token& token, std::string_view source, const Element& parent,
                                bool keeps_whitespace, const Options& options, Arena& arena) {
  std::string_view text = token.span.in(source);
  // <Script> and <STYLE> hold raw text too, yet theirs is decoded.
  const bool may_have_reference = token.has_ampersand || token.kind == html::TokenKind::raw_text;
  if (may_have_reference && parent.tag != "script" && parent.tag != "style") text = html::decode_text(arena, text);
  return options.whitespace == Whitespace::condense && !keeps_whitespace ? collapse_html_space(arena, text) : text;
}

}  // namespace vtc::v2
