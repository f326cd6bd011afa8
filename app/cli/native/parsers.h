#pragma once

#include "app/commands/parsers.h"

namespace vtc::cli {

// Boost.Program_options and yaml-cpp.
extern const commands::Parsers parsers;

}  // namespace vtc::cli
