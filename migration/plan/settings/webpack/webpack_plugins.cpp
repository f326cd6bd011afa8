// Plugins that webpack 5 has no use for, and those whose arguments changed with it.
#include "migration/plan/settings/checks.h"
#include "migration/plan/settings/webpack/chain.h"

namespace vtc::plan::settings {
namespace {

// `new Plugin(...)`, or `.plugin('name').use(Plugin, [...])`.
struct PluginUse {
  const js::Node* node = nullptr;
  const js::Node* maker = nullptr;
  Imported source;
  js::Nodes arguments;
};

struct RetiredPlugin {
  std::string_view name;  // A package, or an export of webpack.
  std::string_view advice;
  bool can_go = true;
  std::string_view assumption;
};

constexpr std::string_view is_built_in = "Remove it: webpack 5 does that by itself.";
constexpr std::string_view is_minimized = "Remove it: in production mode webpack 5 minimizes with Terser.";
constexpr std::string_view default_minimizer = "the minimizer's default options will do";

constexpr RetiredPlugin retired_plugins[] = {

    {"DedupePlugin", is_built_in},
    {"HashedModuleIdsPlugin", is_built_in},
    {"NamedChunksPlugin", is_built_in},
    {"NamedModulesPlugin", is_built_in},
    {"NoErrorsPlugin", is_built_in},
    {"OccurenceOrderPlugin", is_built_in},
    {"OccurrenceOrderPlugin", is_built_in},
    {"UglifyJsPlugin", is_minimized, true, default_minimizer},

    {"hard-source-webpack-plugin", "Remove it, and set `cache: { type: 'filesystem' }`."},

    {"prerender-spa-plugin", "Use @prerenderer/webpack-plugin.", false},
    {"preload-webpack-plugin", "Use @vue/preload-webpack-plugin.", false},
    {"script-ext-html-webpack-plugin", "Remove it. html-webpack-plugin has `scriptLoading`.", true,
     "no script has to be inlined in the page, or to have attributes of its own"},
    {"sw-precache-webpack-plugin", "Use workbox-webpack-plugin.", false},
    {"uglifyjs-webpack-plugin", is_minimized, true, default_minimizer},
    {"vuetify-loader", "Remove it. webpack-plugin-vuetify imports the components that templates use.", true,
     "the application registers Vuetify's components, and no <v-img> names a file of the sources"},
    {"webpack-parallel-uglify-plugin", is_minimized, true, default_minimizer},
};

PluginUse plugin_use(const js::Node* node, const SettingsFile& file) {
  if (node->kind == js::Kind::new_expression) {
    const js::Call& call = *js::as<js::Call>(node);
    return {node, call.callee, file.imported(call.callee), call.arguments};
  }
  const js::Node* const maker = method_of(node) == "use" ? argument_of(node) : nullptr;
  if (maker == nullptr || chain_place(node, file).plugin.empty()) return {};
  return {node, maker, text_of(maker).empty() ? file.imported(maker) : Imported{text_of(maker)},
          js::items_of(argument_of(node, 1))};
}

void check_retired(const PluginUse& use, Checkup& checkup) {
  static constexpr Concern retired{"plugin-{0}", Stake::build, "{0} does not work with webpack 5 and Vue 3.", "{1}",
                                   "Remove {0}"};
  const SettingsFile& file = checkup.file;
  const std::string_view package = project::package_of(use.source.request);
  const RetiredPlugin* const plugin = row_named(retired_plugins, package == "webpack" ? use.source.name : package);
  if (plugin == nullptr) return;
  Mend& mend = checkup.report(use.node, retired, {plugin->name, plugin->advice});
  if (!plugin->can_go) return;
  const js::Node* const user = file.scopes().user(use.node);
  const auto* const list = js::as<js::Property>(file.scopes().user(user));
  if (use.node->kind == js::Kind::call || method_of(user) == "use") {
    remove_chain(mend, use.node->kind == js::Kind::call ? use.node : user, file);
  } else if (list != nullptr && js::key_of(*list) == "minimizer") {
    // In that list, the three dots stand for webpack's own.
    mend.replace(use.node, mend.string("..."));
  } else {
    mend.remove(use.node);
  }
  mend.remove_import_of(use.maker).assuming(plugin->assumption);
  if (package != "webpack") mend.drop(package);
}

// Where html-webpack-plugin writes the page's script tags, the chunks may have any names.
void check_commons_chunks(const PluginUse& use, Checkup& checkup) {
  static constexpr Concern gone{"commons-chunks", Stake::build, "webpack 5 has no CommonsChunkPlugin.",
                                "Use `optimization.splitChunks` and `optimization.runtimeChunk`.",
                                "Split chunks by `optimization.splitChunks`"};
  const SettingsFile& file = checkup.file;
  Mend& mend = checkup.report(use.node, gone);
  const js::Node* const plugins = file.scopes().parent(file.scopes().parent(use.node));
  if (!checkup.build_mentions("html-webpack-plugin") || !js::is(plugins, js::Kind::property)) return;
  const js::Node* const options = file.scopes().parent(plugins);
  mend.remove(use.node).assuming("nothing loads a chunk by its name");
  if (file.at(options, {"optimization", "splitChunks"}) == nullptr)
    mend.set(options, "optimization.splitChunks.chunks", mend.string("all"));
}

constexpr Concern plugin_arguments{"webpack-plugin", Stake::build, "{0} takes other arguments with webpack 5.", "{1}",
                                   "Give {0} its arguments in their new form"};

void check_ignore_plugin(const PluginUse& use, Checkup& checkup) {
  const SettingsFile& file = checkup.file;
  if (js::is(file.follow(use.arguments.front()), js::Kind::object)) return;
  Mend& mend =
      checkup.report(use.node, plugin_arguments, {"IgnorePlugin", "Pass `{ resourceRegExp, contextRegExp }`."});
  std::string entries(mend.entry("resourceRegExp", file.code(use.arguments.front())));
  if (use.arguments.size() > 1)
    entries.append(", ").append(mend.entry("contextRegExp", file.code(use.arguments.back())));
  mend.replace(Span{use.arguments.front()->span.begin, use.arguments.back()->span.end}, mend.editor().braces(entries));
}

// webpack 5 minimizes every asset, which is slow, fails on some scripts, and overwrites source maps that are copied
// too.
void keep_copies_as_they_are(const js::Node* pattern, Checkup& checkup) {
  static constexpr Concern minimized{"minimized-copies", Stake::build, "webpack 5 minimizes the files that are copied.",
                                     "Add `info: { minimized: true }`.", "Copy files as they are"};
  if (checkup.app.is_being_switched && checkup.app.came_from_old_webpack() && js::is(pattern, js::Kind::object) &&
      js::find_property(pattern, "info") == nullptr) {
    Mend& mend = checkup.report(pattern, minimized);
    mend.set(pattern, "info", mend.editor().braces("minimized: true"));
  }
}

void check_copy_plugin(const PluginUse& use, Checkup& checkup) {
  const SettingsFile& file = checkup.file;
  const js::Node* const first = use.arguments.front();
  if (js::is(file.follow(first), js::Kind::array)) {
    Mend& mend = checkup.report(use.node, plugin_arguments, {"copy-webpack-plugin", "Pass `{ patterns }`."});
    if (use.arguments.size() == 1)
      mend.replace(first, mend.editor().braces(mend.entry("patterns", mend.editor().pattern_of(first->span))));
  }
  for (const js::Node* pattern : js::items_of(file.at(first, {"patterns"}))) {
    keep_copies_as_they_are(pattern, checkup);
    if (const js::Property* flatten = js::find_property(pattern, "flatten"))
      checkup.report(flatten, plugin_arguments,
                     {"copy-webpack-plugin", "End `to` with `[name][ext]` in place of `flatten`."});
    const js::Property* const ignore = js::find_property(pattern, "ignore");
    if (ignore == nullptr) continue;
    Mend& mend =
        checkup.report(ignore, plugin_arguments,
                       {"A pattern of copy-webpack-plugin", "Use `globOptions.ignore`, with `**/` before each glob."});
    std::string globs;
    for (const js::Node* glob : js::items_of(ignore->value)) {
      if (text_of(glob).empty()) mend.give_up();
      globs.append(globs.empty() ? "" : ", ")
          .append(mend.string(filled(text_of(glob).starts_with("**") ? "{0}" : "**/{0}", {text_of(glob)})));
    }
    if (!globs.empty()) mend.move(ignore, "globOptions.ignore", filled("[{0}]", {globs}));
  }
}

void check_compression_plugin(const js::Node* options, Checkup& checkup) {
  constexpr std::string_view name = "compression-webpack-plugin";
  if (const js::Property* cache = js::find_property(options, "cache"))
    checkup.report(cache, plugin_arguments, {name, "Remove `cache`."}).remove(cache);
  for (const std::string_view key : {"asset", "filename"}) {
    const js::Property* const property = js::find_property(options, key);
    std::string pattern(property != nullptr ? text_of(property->value) : "");
    // `[path]` was the whole file, and is now its folder.
    const bool is_old = pattern.starts_with("[path].");
    if (property == nullptr || (!is_old && key == "filename")) continue;
    Mend& mend = checkup.report(property, plugin_arguments, {name, "Write `filename: '[path][base].gz'`."});
    mend.move(property, "filename", is_old ? mend.string(pattern.replace(0, pattern.find('.'), "[path][base]")) : "");
  }
}

void check_html_plugin(const js::Node* options, Checkup& checkup) {
  const js::Property* const order = js::find_property(options, "chunksSortMode");
  if (order != nullptr && text_of(order->value) == "dependency")
    checkup.report(order, plugin_arguments, {"html-webpack-plugin", "Remove `chunksSortMode`."}).remove(order);
}

}  // namespace

void check_webpack_plugins(Checkup& checkup) {
  for (const js::Node* node : checkup.file.nodes()) {
    const PluginUse use = plugin_use(node, checkup.file);
    if (use.source.request.empty()) continue;
    check_retired(use, checkup);
    if (use.source.name == "CommonsChunkPlugin") check_commons_chunks(use, checkup);
    if (use.arguments.empty() || use.arguments.front() == nullptr || use.arguments.back() == nullptr) continue;
    const js::Node* const options = checkup.file.follow(use.arguments.front());
    if (use.source.name == "IgnorePlugin") check_ignore_plugin(use, checkup);
    if (use.source.request == "copy-webpack-plugin" && checkup.app.gets(use.source.request, 6))
      check_copy_plugin(use, checkup);
    if (use.source.request == "compression-webpack-plugin" && checkup.app.gets(use.source.request, 7))
      check_compression_plugin(options, checkup);
    if (use.source.request == "html-webpack-plugin") check_html_plugin(options, checkup);
  }
}

}  // namespace vtc::plan::settings
