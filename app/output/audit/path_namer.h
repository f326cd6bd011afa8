#pragma once

#include <functional>
#include <string_view>

namespace vtc::output {

// Gives the name under which the reader of a format knows a file of the report.
using PathNamer = std::function<std::string_view(std::string_view path)>;

}  // namespace vtc::output
