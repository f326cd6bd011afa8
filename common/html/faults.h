#pragma once

#include "common/base/diagnostic.h"
#include "common/html/token.h"

// What Vue 3 reports about markup, in a template or between the blocks of a .vue file.
namespace vtc::html {

inline constexpr DiagnosticInfo cdata_in_html{"cdata-in-html", "a CDATA section is dropped outside SVG and MathML", 1};
inline constexpr DiagnosticInfo repeated_attribute{"duplicate-attribute", "this element already has `{}`", 2};
inline constexpr DiagnosticInfo missing_attribute_value{"missing-attribute-value", "`{}=` has no value after it", 13};
inline constexpr DiagnosticInfo instruction_in_html{"processing-instruction",
                                                    "`<?` starts XML markup, which HTML drops", 21};
inline constexpr DiagnosticInfo stray_end_tag{"stray-end-tag", "`</{}>` closes no open element", 23};
inline constexpr DiagnosticInfo unclosed_element{"unclosed-element", "`<{}>` is never closed", 24};

// In the order of `FaultKind`.
inline constexpr DiagnosticInfo fault_table[] = {
    {"end-before-tag-name", "the input ends where a tag's name should start", 5},
    {"end-in-cdata", "the input ends inside a CDATA section: `]]>` is missing", 6},
    {"end-in-comment", "the input ends inside a comment: `-->` is missing", 7},
    {"end-in-tag", "the input ends inside a tag: a `>` or a quote is missing", 9},
    {"unclosed-interpolation", "this interpolation is never closed", 25},
    {"missing-end-tag-name", "this end tag has no name", 14},
    {"bad-attribute-name", "a quote or `<` in an attribute's name: is a `=` or `>` missing?", 17},
    {"bad-unquoted-value", "a value with this character in it needs quotes", 18},
    {"equals-before-attribute-name", "this `=` has no attribute name before it", 19},
    {"stray-slash", "a `/` in a tag belongs right before its `>`", 22},
};

constexpr const DiagnosticInfo& describe(FaultKind kind) { return fault_table[static_cast<std::size_t>(kind)]; }

inline void report(const Fault& fault, Diagnostics& diagnostics) {
  diagnostics.error(describe(fault.kind), {fault.offset, fault.offset});
}

}  // namespace vtc::html
