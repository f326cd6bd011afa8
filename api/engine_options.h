#pragma once

#include <optional>

#include "common/base/arena.h"
#include "compilers/v2/options.h"
#include "compilers/v3/options.h"
#include "vtc/options.h"
#include "vtc/source.h"

// From the public options to the engine's. Invalid ones fail `outcome`.
namespace vtc::api {

void check_delimiters(const std::optional<Interpolation>& delimiters, Outcome& outcome);

// The result points into `options` and `arena`.
v2::Options engine_options(const Vue2Options& options, Arena& arena, Outcome& outcome);
v3::Options engine_options(const Vue3Options& options, Outcome& outcome);

}  // namespace vtc::api
