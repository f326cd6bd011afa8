#include "analysis/source/document_kind.h"

#include <algorithm>
#include <initializer_list>

#include "common/base/paths.h"

namespace vtc::source {

DocumentKind kind_of_path(std::string_view path) {
  const auto ends_in = [path](std::initializer_list<std::string_view> extensions) {
    return std::any_of(extensions.begin(), extensions.end(),
                       [path](std::string_view extension) { return has_extension(path, extension); });
  };
  if (ends_in({"vue"})) return DocumentKind::component;
  if (ends_in({"js", "ts", "jsx", "tsx", "mjs", "cjs", "mts", "cts"})) return DocumentKind::script;
  if (ends_in({"css", "scss", "sass", "less", "styl", "stylus", "pcss"})) return DocumentKind::stylesheet;
  return ends_in({"json", "yaml", "yml"}) ? DocumentKind::settings : DocumentKind::markup;
}

}  // namespace vtc::source
