#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "compilers/v3/ast.h"

namespace vtc::v3 {

// The markup of constant nodes, as a JavaScript string literal. Vue runs their expressions to learn the values. We
// only fold them, so there is no result if one of them does not fold.
std::optional<std::string_view> static_html_literal(std::span<Node* const> nodes, std::string_view scope_id,
                                                    Arena& arena);

}  // namespace vtc::v3
