#pragma once

#include "app/commands/parsers.h"

namespace vtc::wasm {

// The JavaScript host takes flags and YAML apart, from the flag table that it is sent.
extern const commands::Parsers parsers;

}  // namespace vtc::wasm
