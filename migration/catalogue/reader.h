#pragma once

#include <string>
#include <string_view>

#include "migration/catalogue/library.h"

namespace vtc::catalogue {

struct Reading {
  const Library* library = nullptr;  // Null if the file is faulty.
  std::string error;                 // The first fault, as `line:column: message`.
};

// The library lives in `arena`, and does not point into `text`.
Reading read_library(std::string_view name, std::string_view text, Arena& arena);

}  // namespace vtc::catalogue
