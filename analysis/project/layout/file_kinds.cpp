#include "analysis/project/layout/file_kinds.h"

#include <algorithm>

#include "common/base/name_table.h"
#include "common/base/paths.h"
#include "common/base/text.h"

namespace vtc::project {
namespace {

bool has_any_extension(std::string_view path, std::initializer_list<std::string_view> extensions) {
  return std::any_of(extensions.begin(), extensions.end(),
                     [path](std::string_view extension) { return has_extension(path, extension); });
}

bool is_build_configuration(std::string_view stem) {
  static constexpr NameTable stems{{"vue.config", "vite.config", "nuxt.config", "quasar.conf", "quasar.config",
                                    "rollup.config", "rsbuild.config", "rspack.config", "vue-loader.conf",
                                    "gridsome.config", "gridsome.server", "babel.config", ".babelrc"}};
  return stems.contains(stem) || stem.starts_with("webpack.");
}

// As in `vendor.22faa6a1`. A date has no letters.
bool ends_in_content_hash(std::string_view stem) {
  const std::size_t dot = stem.rfind('.');
  const std::string_view hash = dot == std::string_view::npos ? "" : stem.substr(dot + 1);
  return hash.size() >= 8 && hash.find_first_not_of("0123456789abcdef") == std::string_view::npos &&
         !std::all_of(hash.begin(), hash.end(), is_digit);
}

}  // namespace

bool is_named_as_test(std::string_view path) { return has_any_extension(file_stem(path), {"spec", "test", "stories"}); }

bool is_test_folder(std::string_view folder_name) {
  static constexpr NameTable names{{"__tests__", "__mocks__", "tests", "test", "cypress"}};
  return names.contains(folder_name);
}

FileKind kind_of_file(std::string_view path) {
  if (has_extension(path, "vue")) return FileKind::component;
  const std::string_view stem = file_stem(path);
  if (is_named_as_test(path) || has_any_extension(stem, {"min", "d"}) || ends_in_content_hash(stem))
    return FileKind::other;
  if (has_any_extension(path, {"css", "scss", "sass", "less", "styl", "stylus", "pcss"})) return FileKind::stylesheet;
  if (has_any_extension(path, {"js", "ts", "jsx", "tsx", "mjs", "cjs", "mts", "cts"})) {
    return is_build_configuration(stem) ? FileKind::build_configuration : FileKind::script;
  }
  if (file_name(path) == ".babelrc" ||
      (has_extension(path, "json") && contains(stem, "babel") && is_build_configuration(stem)))
    return FileKind::build_configuration;
  const bool names_paths =
      has_extension(path, "json") && (stem.starts_with("tsconfig") || stem.starts_with("jsconfig"));
  return names_paths ? FileKind::path_configuration : FileKind::other;
}

bool is_outside_sources(std::string_view folder_name) {
  static constexpr NameTable names{{"node_modules", "bower_components", "dist", "coverage", "vendor"}};
  return names.contains(folder_name) || is_test_folder(folder_name) ||
         (folder_name.starts_with('.') && folder_name != ".vuepress" && folder_name != ".vitepress");
}

bool is_conventional_source_folder(std::string_view folder_name) {
  static constexpr NameTable names{{"src", "components", "pages", "views", "layouts", "plugins", "mixins", "filters",
                                    "directives", "assets", "styles", "css", "scss"}};
  return names.contains(folder_name);
}

}  // namespace vtc::project
