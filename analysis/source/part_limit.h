#pragma once

#include <optional>
#include <string_view>

#include "common/base/limits.h"
#include "common/html/tokenizer.h"
#include "common/sfc/cut.h"
#include "compilers/v2/options.h"
#include "compilers/v3/options.h"

// The size of a template in what trees are built from, found from its tokens before any tree is. A part is a start
// tag, a surplus end tag, an attribute, a modifier, a text, a comment, an interpolation, a fault in the markup,
// or `limits::code_bytes_per_part` bytes of directives and interpolations.
namespace vtc::source {

// Those of the version that sees more.
std::size_t count_parts(std::string_view text, html::Delimiters delimiters);

// The refusal is at the part that passes the limit. Its span is in `text`.
std::optional<Diagnostic> refusal_for_parts(std::string_view text, html::Delimiters delimiters,
                                            const limits::PartLimit& limit);
// Its span is in the file.
std::optional<Diagnostic> refusal_for_parts(const sfc::Cuts& cuts, const v2::Options& v2_options,
                                            const v3::Options& v3_options, const limits::PartLimit& limit);

inline html::Delimiters delimiters_of(const v2::Options& options) {
  return options.delimiters ? html::Delimiters{options.delimiters->open, options.delimiters->close}
                            : html::Delimiters{};
}
inline html::Delimiters delimiters_of(const v3::Options& options) {
  return {options.open_delimiter, options.close_delimiter};
}

}  // namespace vtc::source
