#pragma once

#include <cstdint>
#include <string_view>

namespace vtc::source {

enum class DocumentKind : std::uint8_t {
  component,  // A .vue file.
  markup,     // One whole template, which is what a file of no other kind is taken for.
  script,
  stylesheet,
  settings,  // JSON or YAML, which has nothing for a rule to inspect.
};

// By its extension, in any letter case.
DocumentKind kind_of_path(std::string_view path);

}  // namespace vtc::source
