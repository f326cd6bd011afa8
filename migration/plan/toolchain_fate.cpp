#include "migration/plan/toolchain_fate.h"

#include <algorithm>

#include "analysis/project/layout/dependencies.h"
#include "analysis/project/layout/installed_version.h"

namespace vtc::plan {
namespace {

using project::Toolchain;

struct ToolchainFate {
  Toolchain toolchain;
  std::string_view id;
  std::string_view title;
  std::string_view package;  // The one whose version is the toolchain's.
  std::string_view fate;
  bool is_framework = false;
};

constexpr ToolchainFate toolchain_fates[] = {
    {Toolchain::none, "none", "No bundler that vtc knows", "",
     "package.json is switched; the build is yours to change."},
    {Toolchain::vue_cli, "vue-cli", "Vue CLI", "@vue/cli-service", "It stays, as Vue CLI 5 on webpack 5."},
    {Toolchain::vite, "vite", "Vite", "vite", "It stays, with the plugin for Vue 3."},
    {Toolchain::webpack, "webpack", "webpack", "webpack", "It stays, with the loader for Vue 3."},
    {Toolchain::laravel_mix, "laravel-mix", "Laravel Mix", "laravel-mix", "It stays, and is set to Vue 3."},
    {Toolchain::nuxt, "nuxt", "Nuxt", "nuxt", "The move to Nuxt 3 or later is by hand.", true},
    {Toolchain::quasar, "quasar", "Quasar", "quasar", "The move to Quasar 2 is by hand.", true},
    {Toolchain::gridsome, "gridsome", "Gridsome", "gridsome",
     "It has no release for Vue 3: the move to another generator is by hand.", true},
};

const ToolchainFate& fate_of(Toolchain toolchain) {
  return *std::find_if(std::begin(toolchain_fates), std::end(toolchain_fates),
                       [toolchain](const ToolchainFate& each) { return each.toolchain == toolchain; });
}

// Quasar also runs as a plugin of Vue CLI or Vite, and then ties the application to Vue 2 just the same.
const ToolchainFate* framework_of(const project::AppLayout& app) {
  const ToolchainFate& own = fate_of(app.toolchain);
  if (own.is_framework) return &own;
  return app.major_of("quasar").value_or(2) < 2 ? &fate_of(Toolchain::quasar) : nullptr;
}

std::string versioned_title(const ToolchainFate& fate, const project::AppLayout& app) {
  const int major = app.major_of(fate.package).value_or(0);
  return std::string(fate.title) + (major != 0 ? ' ' + std::to_string(major) : "");
}

}  // namespace

Stage stage_of(const project::AppLayout& app) {
  if (app.unknown_version) return Stage::unknown;
  if (app.is_switched) return Stage::switched;
  if (app.vue_major >= 3) return Stage::on_vue3;
  if (framework_of(app) != nullptr) return Stage::framework;
  return app.vue_major == 0 ? Stage::loose : Stage::on_vue2;
}

std::string_view name_of(Stage stage) {
  constexpr std::string_view names[] = {"loose", "unknown", "vue2", "framework", "switched", "vue3"};
  return names[static_cast<std::size_t>(stage)];
}

std::string_view name_of(Toolchain toolchain) { return fate_of(toolchain).id; }

std::string describe_toolchain(const project::AppLayout& app) {
  const ToolchainFate& own = fate_of(app.toolchain);
  const std::string title = versioned_title(own, app);
  switch (stage_of(app)) {
    case Stage::loose: return "No package.json names Vue. vtc fixes the sources; how Vue is loaded is yours to change.";
    case Stage::unknown: return title + ". Nothing is changed, since " + app.unknown_version->cause + '.';
    case Stage::on_vue2: return title + ", on Vue 2. " + std::string(own.fate);
    case Stage::switched: return title + ", switched to Vue 3.";
    case Stage::on_vue3: return title + ", on Vue 3.";
    case Stage::framework: break;
  }
  const ToolchainFate& framework = *framework_of(app);
  return versioned_title(framework, app) + ", on Vue 2. " + std::string(framework.fate) +
         " `--write` applies only the fixes that still run on Vue 2.7, and leaves package.json as it is.";
}

bool is_before_vue27(const Survey& survey) {
  project::ConfigurationFiles files(survey.files);
  project::AppLayout app = survey.layout();
  // A framework brings Vue along, so package.json may not name it.
  std::optional<project::Version> version = project::version_in_use("vue", app, files);
  if (!version) version = project::installed_version("vue", files, app);
  if (!version) version = project::locked_version("vue", "", files, app);
  return version && version->major == 2 && version->minor < 7;
}

}  // namespace vtc::plan
