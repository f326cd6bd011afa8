#pragma once

#include <span>
#include <string>

#include "app/commands/host.h"

// New content is written in full beside its file and then renamed over it, so a file is always whole.
namespace vtc::cli {

commands::MaybeFailure replace_files(std::span<const commands::Replacement> files);
commands::MaybeFailure save_file(const std::string& path, std::string_view bytes);

}  // namespace vtc::cli
