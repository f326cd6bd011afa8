// What css-loader did for stylesheets up to version 3, and now does only when it is asked.
#include "migration/plan/settings/checks.h"
#include "migration/plan/settings/webpack/additions.h"
#include "migration/plan/settings/webpack/chain.h"

namespace vtc::plan::settings {
namespace {

bool has_icss_rule(std::string_view language, const SettingsFile& file) {
  return std::any_of(file.nodes().begin(), file.nodes().end(), [&](const js::Node* node) {
    if (method_of(node) == "tap") return contains(file.code(node), "icss") && chain_place(node, file).rule == language;
    return js::find_property(node, "loaderOptions") != nullptr && contains(file.code(node), "icss");
  });
}

void check_exported_values(std::string_view language, Checkup& checkup) {
  static constexpr Concern lost{"style-exports", Stake::run, "A script gets nothing from `:export` in a {0} file.",
                                "Give css-loader `modules: 'icss'` for those files, or name them `*.module.{0}`.",
                                "Keep `:export` working in {0} files"};
  const SettingsFile& file = checkup.file;
  const bool is_cli = file.tool() == Tool::vue_cli;
  if (is_cli ? has_icss_rule(language, file) : checkup.build_mentions("icss")) return;
  Mend& mend = checkup.report(file.root(), lost, {language});
  if (is_cli)
    add_to_chain(mend,
                 mend.code(".module\n\t.rule('{0}')\n\t.oneOf('normal')\n\t.use('css-loader')\n"
                           "\t.tap(options => ({ ...options, modules: 'icss' }))",
                           {language}),
                 file);
}

void check_urls_from_root(Checkup& checkup) {
  static constexpr Concern resolved{
      "style-urls", Stake::build, "css-loader now looks for a file where a `url()` starts with `/`.",
      "Give it `url: { filter: url => !url.startsWith('/') }`.", "Leave a `url()` that starts with `/` to the server"};
  const SettingsFile& file = checkup.file;
  const auto& settings = file.settings();
  const auto is_of_urls = [](const Setting& setting) {
    return setting.name == "url" || setting.name == "processCssUrls";
  };
  if (std::any_of(settings.begin(), settings.end(), is_of_urls) || file.tool() == Tool::mix) return;
  Mend& mend = checkup.report(file.root(), resolved);
  if (file.tool() == Tool::vue_cli && !file.is_data())
    mend.set(file.root(), "css.loaderOptions.css.url", mend.code("{ filter: url => !url.startsWith('/') }"));
}

}  // namespace

void check_style_imports(Checkup& checkup) {
  const Application& app = checkup.app;
  if (!takes_additions(checkup) ||
      !(app.is_on_vue_cli() ? app.came_from_old_webpack() : app.came_from_before("css-loader", 4)))
    return;
  for (const std::string& language : app.needs.exporting_languages) check_exported_values(language, checkup);
  if (app.needs.has_urls_from_root) check_urls_from_root(checkup);
}

}  // namespace vtc::plan::settings
