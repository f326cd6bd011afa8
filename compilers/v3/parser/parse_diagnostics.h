#pragma once

#include "common/base/diagnostic.h"

// What the parser reports beyond the faults of the markup itself, which are in common/html/faults.h.
namespace vtc::v3 {

inline constexpr DiagnosticInfo missing_directive_name{"missing-directive-name", "`v-` has no directive name after it",
                                                       26};
inline constexpr DiagnosticInfo unclosed_dynamic_argument{
    "unclosed-dynamic-argument", "this dynamic argument has no `]`: it cannot hold a space, `=`, `/` or `>`", 27};
inline constexpr DiagnosticInfo invalid_expression{"invalid-expression", "this is not valid JavaScript: {}", 46};

}  // namespace vtc::v3
