#include "analysis/project/layout/toolchain.h"

#include <algorithm>
#include <array>

#include "analysis/project/layout/bundler_aliases.h"
#include "common/base/paths.h"

namespace vtc::project {
namespace {

struct ToolchainSigns {
  Toolchain toolchain;
  std::array<std::string_view, 4> packages;
  std::string_view file_prefix;
};

// A framework comes before the bundler that it is built on.
constexpr ToolchainSigns toolchain_signs[] = {
    {Toolchain::nuxt, {"nuxt", "nuxt-edge", "nuxt3", "nuxt-nightly"}, "nuxt.config."},
    {Toolchain::quasar, {"@quasar/app", "@quasar/app-webpack", "@quasar/app-vite", "quasar-cli"}, "quasar.conf"},
    {Toolchain::gridsome, {"gridsome"}, "gridsome.config."},
    {Toolchain::laravel_mix, {"laravel-mix"}, "webpack.mix."},
    {Toolchain::vue_cli, {"@vue/cli-service"}, "vue.config."},
    {Toolchain::vite, {"vite", "@vitejs/plugin-vue2", "vite-plugin-vue2"}, "vite.config."},
    {Toolchain::webpack, {"webpack", "@symfony/webpack-encore"}, "webpack."},
};

}  // namespace

Toolchain toolchain_of(const AppLayout& app) {
  for (const ToolchainSigns& signs : toolchain_signs) {
    const auto is_used = [&app](std::string_view package) {
      const auto found = app.dependencies.find(package);
      return found != app.dependencies.end() && !found->second.is_only_peer;
    };
    const auto is_its_file = [&](const std::string& path) {
      return parent_folder(path) == app.root && file_name(path).starts_with(signs.file_prefix);
    };
    if (std::any_of(signs.packages.begin(), signs.packages.end(), is_used) ||
        std::any_of(app.configurations.begin(), app.configurations.end(), is_its_file))
      return signs.toolchain;
  }
  return Toolchain::none;
}

void add_toolchain_resolution(AppLayout& app) {
  const auto add = [&app](std::initializer_list<std::string_view> names, std::string_view folder) {
    for (const std::string_view name : names) add_bundler_alias(app, name, folder);
  };
  if (app.toolchain == Toolchain::nuxt) {
    add({"~~", "@@"}, app.root);
    add({"~", "@"}, app.source_folder);
  } else if (app.toolchain == Toolchain::gridsome) {
    add({"~", "@"}, app.source_folder);
  } else if (app.toolchain == Toolchain::quasar) {
    add({"src"}, app.source_folder);
    add({"app"}, app.root);
    for (const std::string_view name : {"components", "layouts", "pages", "assets", "boot"})
      add({name}, join_path(app.source_folder, name));
  } else if (app.toolchain == Toolchain::vue_cli) {
    add({"@"}, app.source_folder);
    app.extensions = {".mjs", ".js", ".jsx", ".vue"};
    if (app.depends_on("@vue/cli-plugin-typescript")) app.extensions.insert(app.extensions.begin(), {".tsx", ".ts"});
  } else if (app.toolchain == Toolchain::vite) {
    app.extensions = {".mjs", ".js", ".mts", ".ts", ".jsx", ".tsx"};
  }
}

}  // namespace vtc::project
