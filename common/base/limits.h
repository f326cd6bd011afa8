#pragma once

#include <cstddef>

#include "common/base/diagnostic.h"

// These bound recursion and the few steps that are not linear. Past one, a file is refused.
namespace vtc::limits {

inline constexpr std::size_t file_size = std::size_t{16} << 20;
inline constexpr std::size_t element_depth = 256;
inline constexpr std::size_t expression_nesting = 128;
inline constexpr std::size_t attributes = 1024;
inline constexpr std::size_t if_branches = 1024;
inline constexpr std::size_t script_templates = 256;
inline constexpr std::size_t setup_assignments = 8;
inline constexpr std::size_t generated_code = std::size_t{256} << 20;
inline constexpr std::size_t printed_tree = std::size_t{256} << 20;
inline constexpr std::size_t benchmarked_template = std::size_t{2} << 20;

inline constexpr DiagnosticInfo file_too_large{"limit-file-size", "the file is over the file size limit of 16 MiB"};
inline constexpr DiagnosticInfo elements_too_deep{"limit-element-depth",
                                                  "elements nest past the element depth limit of 256"};
inline constexpr DiagnosticInfo expression_too_deep{"limit-expression-nesting",
                                                    "this code nests past the expression nesting limit of 128"};
inline constexpr DiagnosticInfo too_many_attributes{"limit-attributes",
                                                    "this element is over the limit of 1,024 attributes"};
inline constexpr DiagnosticInfo too_many_branches{"limit-if-branches",
                                                  "this v-if chain is over the limit of 1,024 branches"};
inline constexpr DiagnosticInfo too_many_script_templates{
    "limit-script-templates", "this `template` and those after it are over the limit of 256 in one file, or 48 MiB"};
inline constexpr DiagnosticInfo too_many_setup_assignments{
    "limit-setup-assignments", "assignments to `let` variables of the setup nest past the limit of 8"};
inline constexpr DiagnosticInfo code_too_large{"limit-generated-code",
                                               "the generated code is over the limit of 256 MiB"};
inline constexpr DiagnosticInfo tree_too_large{"limit-printed-tree",
                                               "the printed tree or token list is over the limit of 256 MiB"};
inline constexpr DiagnosticInfo too_large_to_benchmark{"limit-benchmarked-template",
                                                       "the template is over the benchmark's limit of 2 MiB"};
inline constexpr DiagnosticInfo too_much_backtracking{
    "limit-typescript-backtracking", "this code is too ambiguous: it is over the TypeScript backtracking limit"};

// A part of a template costs kilobytes in the trees built from it, so a dense one would fill any memory long before
// the file size limit. Each of these keeps its commands within 2 GiB.
struct PartLimit {
  std::size_t most;
  DiagnosticInfo passed;
};

inline constexpr std::size_t code_bytes_per_part = 8;
inline constexpr PartLimit explained_parts{
    200'000, {"limit-parts", "the template is over the limit of 200,000 parts (tags, attributes, texts and code)"}};
inline constexpr PartLimit traced_parts{
    100'000, {"limit-parts", "the template is over the limit of 100,000 parts (tags, attributes, texts and code)"}};

inline constexpr PartLimit parts_around_blocks{
    50'000,
    {"limit-parts", "the markup around the blocks is over the limit of 50,000 parts (tags, attributes and faults)"}};

}  // namespace vtc::limits
