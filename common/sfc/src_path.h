#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace vtc::sfc {

// The absolute path of the template file that a `src` or an import in `folder` asks for; empty if there is none.
// A path that is not relative is looked for from each folder above, and from its `src`, as `@` and `~` are by custom.
std::string find_template_file(std::string_view request, std::string_view folder,
                               const std::function<bool(const std::string&)>& is_file);

// Without a loader before it, as in `raw-loader!./a.html`, or a query after it.
std::string_view bare_request(std::string_view request);

}  // namespace vtc::sfc
