#include "common/sfc/src_path.h"

#include "common/base/paths.h"
#include "common/base/text.h"

namespace vtc::sfc {

std::string_view bare_request(std::string_view request) {
  constexpr std::size_t longest_path = 1024;
  request.remove_prefix(request.rfind('!') + 1);
  return clip_utf8(request.substr(0, request.find('?')), longest_path);
}

std::string find_template_file(std::string_view request, std::string_view folder,
                               const std::function<bool(const std::string&)>& is_file) {
  request = bare_request(request);
  if (std::string beside = absolute_path(folder, request); is_file(beside)) return beside;
  if (request.starts_with('.')) return {};
  request.remove_prefix(std::min(request.find_first_not_of("@~/"), request.size()));
  for (;; folder = parent_folder(folder)) {
    for (const std::string& base : {join_path(folder, "src"), std::string(folder)}) {
      if (std::string path = absolute_path(base, request); is_file(path)) return path;
    }
    if (parent_folder(folder) == folder || is_file(join_path(folder, "package.json"))) return {};
  }
}

}  // namespace vtc::sfc
