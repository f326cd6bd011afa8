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

constexpr Concern lost_exports{"style-exports", Stake::run, "A script gets nothing from `:export` in a {0} file.",
                               "Let css-loader read those files as ICSS, or name them `*.module.{0}`.",
                               "Keep `:export` working in {0} files"};
constexpr Concern resolved_urls{
    "style-urls", Stake::build, "css-loader now looks for a file where a `url()` starts with `/`.",
    "Give its `url` option a filter that refuses those.", "Leave a `url()` that starts with `/` to the server"};
constexpr std::string_view url_filter = "url => !url.startsWith('/')";

void check_styles_of_vue_cli(Checkup& checkup) {
  const SettingsFile& file = checkup.file;
  for (const std::string& language : checkup.app.needs.exporting_languages) {
    if (has_icss_rule(language, file)) continue;
    Mend& mend = checkup.report(file.root(), lost_exports, {language});
    const std::string_view calls =
        ".module\n\t.rule('{0}')\n\t.oneOf('normal')\n\t.use('css-loader')\n"
        "\t.tap(options => ({ ...options, modules: 'icss' }))";
    add_to_chain(mend, mend.code(calls, {language}), file);
  }
  if (!checkup.app.needs.has_urls_from_root || file.at(file.root(), {"css", "loaderOptions", "css", "url"}) != nullptr)
    return;
  Mend& mend = checkup.report(file.root(), resolved_urls);
  if (!file.is_data()) mend.set(file.root(), "css.loaderOptions.css.url.filter", mend.code(url_filter));
}

// Version 6 renamed both options.
void check_css_loader(const js::Node* name, Checkup& checkup) {
  const SettingsFile& file = checkup.file;
  const SourceNeeds& needs = checkup.app.needs;
  const js::Node* const options = options_of_loader(name, file);
  const bool is_recent = checkup.app.gets("css-loader", 6);
  if (!needs.exporting_languages.empty() && js::find_property(options, "modules") == nullptr) {
    Mend& mend = checkup.report(name, lost_exports, {*needs.exporting_languages.begin()});
    set_loader_option(mend, name, is_recent ? "modules" : "modules.compileType", mend.string("icss"), file);
  }
  if (needs.has_urls_from_root && js::find_property(options, "url") == nullptr) {
    Mend& mend = checkup.report(name, resolved_urls);
    set_loader_option(mend, name, is_recent ? "url.filter" : "url", mend.code(url_filter), file);
  }
}

}  // namespace

void check_style_imports(Checkup& checkup) {
  const Application& app = checkup.app;
  if (checkup.file.tool() == Tool::vue_cli && takes_additions(checkup) && app.came_from_old_webpack())
    check_styles_of_vue_cli(checkup);
  if (!app.came_from_before("css-loader", 4) || !app.gets("css-loader", 4)) return;
  for (const js::Node* node : checkup.file.nodes()) {
    if (names_loader(node, "css-loader", checkup.file)) check_css_loader(node, checkup);
  }
}

}  // namespace vtc::plan::settings
