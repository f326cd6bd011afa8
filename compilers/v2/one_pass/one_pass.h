#pragma once

#include <optional>
#include <string_view>

#include "compilers/v2/compile.h"

// The short path through Vue 2's compiler: from tokens to code, with no tree between them. It leaves the meaning of
// attributes and the wording of the code to parse/ and generate/, and has only its own walk.
namespace vtc::v2 {

// Gives nothing, and reports nothing, for what it leaves to the three passes: broken markup, v-once, v-pre, a few
// rare uses of slots, and the options that few builds set.
std::optional<Code> compile_in_one_pass(std::string_view source, const Options& options, Arena& arena,
                                        Diagnostics& diagnostics);

}  // namespace vtc::v2
