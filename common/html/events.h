#pragma once

#include <string_view>

namespace vtc::html {

// Whether browsers send elements an event of this name. Letter case matters.
bool is_dom_event(std::string_view name);

}  // namespace vtc::html
