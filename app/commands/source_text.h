#pragma once

#include <string>
#include <string_view>

#include "app/commands/host.h"

namespace vtc::commands {

inline constexpr std::string_view standard_input_path = "-";

// The text of a file's bytes, without its byte-order mark. Anything but UTF-8 is refused.
Result<std::string_view> decode_text(std::string_view bytes, Arena& arena);
Result<std::string_view> read_text(Host& host, const std::string& path, Arena& arena);

}  // namespace vtc::commands
