#pragma once

#include <string_view>

#include "common/base/arena.h"

namespace vtc {

struct DecodedFile {
  std::string_view text;     // Without its byte-order mark.
  std::string_view refusal;  // Why there is no text. Empty if there is.
};

// Refuses anything but UTF-8 within the file size limit.
DecodedFile decode_file(std::string_view bytes, Arena& arena);

}  // namespace vtc
