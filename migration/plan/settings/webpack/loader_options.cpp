// The options of the stylesheet loaders, as their releases for webpack 5 take them.
#include "migration/plan/settings/checks.h"
#include "migration/plan/settings/webpack/additions.h"

namespace vtc::plan::settings {
namespace {

struct LoaderOptions {
  std::string_view name;
  std::string_view own;   // The options that stay, each between blanks.
  std::string_view rest;  // Where the others go.
  int since;              // The loader's first major version that takes them so.
};

constexpr LoaderOptions loaders_options[] = {
    {"sass", " additionalData api implementation sassOptions sourceMap warnRuleAsWarning webpackImporter ",
     "sassOptions", 9},
    {"less", " additionalData implementation lessLogAsWarnOrErr lessOptions sourceMap webpackImporter ", "lessOptions",
     7},
    {"stylus", " additionalData implementation sourceMap stylusOptions webpackImporter ", "stylusOptions", 4},
    {"postcss", " execute implementation postcssOptions sourceMap ", "postcssOptions", 4},
    {"css", " esModule exportType import importLoaders modules sourceMap url ", "modules", 4},
};

void check_loader_option(const js::Property& option, const LoaderOptions& loader, Checkup& checkup) {
  static constexpr Concern moved{"loader-options", Stake::build, "The {0} loader no longer takes `{1}`.", "Use `{2}`.",
                                 "Move the {0} loader's `{1}` to `{2}`"};
  static constexpr Concern gone{"loader-options", Stake::build, "The {0} loader no longer takes `{1}`.", "Remove it.",
                                "Remove the {0} loader's `{1}`"};
  const std::string_view name = js::key_of(option);
  if (name.empty() || contains(loader.own, filled(" {0} ", {name}))) return;
  if (is_among(name, {"ident", "minimize", "fiber", "preferPathResolver"})) {
    checkup.report(&option, gone, {loader.name, name}).remove_with_holder(&option);
    return;
  }
  const bool is_convention = loader.name == "css" && is_among(name, {"camelCase", "localsConvention"});
  const std::string path = is_among(name, {"data", "prependData"})
                               ? "additionalData"
                               : filled("{0}.{1}", {loader.rest, is_convention ? "exportLocalsConvention" : name});
  Mend& mend = checkup.report(&option, moved, {loader.name, name, path});
  // A function gets other arguments now, and `modules` would make a module of every stylesheet.
  const bool is_for_modules =
      loader.name == "css" && js::find_property(checkup.file.scopes().parent(&option), "modules") == nullptr;
  if (js::as<js::Function>(option.value) != nullptr && name == "plugins") {
    const js::Node* const list = js::as<js::Function>(option.value)->body;
    if (js::is(list, js::Kind::array))
      mend.move(&option, path, mend.editor().pattern_of(list->span, option.span.begin));
  } else if (js::as<js::Function>(option.value) == nullptr && !is_for_modules &&
             !is_among(name, {"camelCase", "config", "appendData"})) {
    mend.move(&option, path);
  }
}

void check_options_of(std::string_view language, const js::Node* options, Checkup& checkup) {
  const LoaderOptions* const loader = row_named(loaders_options, language == "scss" ? "sass" : language);
  if (loader == nullptr || !checkup.app.gets(filled("{0}-loader", {loader->name}), loader->since)) return;
  for (const js::Node* item : js::items_of(checkup.file.follow(options))) {
    if (const auto* option = js::as<js::Property>(item)) check_loader_option(*option, *loader, checkup);
  }
}

// They now give an ES module, where `require('./logo.png')` gave the address.
void check_file_loader(const js::Node* node, std::string_view loader, int since, Checkup& checkup) {
  static constexpr Concern module{"loader-modules", Stake::run, "", "", "Let {0} give an address, as it did"};
  const SettingsFile& file = checkup.file;
  if (!names_loader(node, loader, file) || !checkup.app.is_being_switched ||
      !checkup.app.came_from_before(loader, since) || !checkup.app.gets(loader, since) ||
      js::find_property(options_of_loader(node, file), "esModule") != nullptr)
    return;
  set_loader_option(checkup.report(node, module, {loader}), node, "esModule", "false", file);
}

}  // namespace

void check_loader_options(Checkup& checkup) {
  constexpr std::string_view suffix = "-loader";
  const SettingsFile& file = checkup.file;
  for (const Setting& setting : file.settings()) {
    if (setting.owner == "loaderOptions") check_options_of(setting.name, setting.value, checkup);
    const std::string_view loader = setting.name == "loader" ? text_of(setting.value) : "";
    if (loader.ends_with(suffix))
      check_options_of(loader.substr(0, loader.size() - suffix.size()),
                       js::property_value(file.scopes().parent(setting.node), "options"), checkup);
    // The helper of `vue init`, which takes a language and its loader's options.
    const auto* const call = js::as<js::Call>(setting.value);
    if (call != nullptr && js::name_of(call->callee) == "generateLoaders")
      check_options_of(text_of(argument_of(call)), argument_of(call, 1), checkup);
  }
  for (const js::Node* node : file.nodes()) {
    check_file_loader(node, "url-loader", 3, checkup);
    check_file_loader(node, "file-loader", 5, checkup);
  }
}

}  // namespace vtc::plan::settings
