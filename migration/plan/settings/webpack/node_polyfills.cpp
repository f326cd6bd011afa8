// Up to version 4, webpack put browser versions of Node's modules and globals into the bundle unasked.
#include "migration/plan/settings/checks.h"
#include "migration/plan/settings/webpack/additions.h"

namespace vtc::plan::settings {
namespace {

struct Polyfill {
  std::string_view name;
  std::string_view package;  // Empty for a module that a browser has nothing for.
  std::string_view range;
  std::string_view needs;  // What the package takes for granted in its turn.
};

constexpr Polyfill node_polyfills[] = {
    {"assert", "assert", "^2.1.0", "process"},
    {"buffer", "buffer", "^6.0.3"},
    {"child_process"},
    {"constants", "constants-browserify", "^1.0.0"},
    {"crypto", "crypto-browserify", "^3.12.0", "stream vm process Buffer"},
    {"dgram"},
    {"events", "events", "^3.3.0"},
    {"fs"},
    {"http", "stream-http", "^3.2.0", "url process Buffer"},
    {"https", "https-browserify", "^1.0.0", "http"},
    {"net"},
    {"os", "os-browserify", "^0.3.0"},
    {"path", "path-browserify", "^1.0.1", "process"},
    {"punycode", "punycode", "^1.4.1"},
    {"querystring", "querystring-es3", "^0.2.1"},
    {"stream", "stream-browserify", "^3.0.0", "buffer events process"},
    {"string_decoder", "string_decoder", "^1.3.0", "buffer"},
    {"timers", "timers-browserify", "^2.0.12"},
    {"tls"},
    {"url", "url", "^0.11.3"},
    {"util", "util", "^0.12.5", "process"},
    {"vm", "vm-browserify", "^1.1.2"},
    {"zlib", "browserify-zlib", "^0.2.0", "stream assert util Buffer"},
    // The globals.
    {"Buffer", "buffer", "^6.0.3"},
    {"process", "process", "^0.11.10"},
};

struct PackageOnNode {
  std::string_view name;
  std::string_view needs;
};

constexpr PackageOnNode packages_on_node[] = {
    {"csv-parse", "stream Buffer"},
    {"iconv-lite", "buffer string_decoder"},
    {"jsonwebtoken", "crypto util"},
    {"jszip", "stream"},
    {"markdown-it", "punycode"},
    {"mqtt", "url process Buffer"},
    {"music-metadata-browser", "process Buffer"},
    {"node-rsa", "crypto constants assert"},
    {"sax", "stream string_decoder"},
    {"xml-js", "stream string_decoder"},
    {"xml2js", "stream string_decoder timers"},
};

bool is_node_global(std::string_view name) { return name == "Buffer" || name == "process"; }

std::vector<const Polyfill*> needed_polyfills(const Application& app) {
  std::vector<const Polyfill*> needed;
  const auto add = [&needed](std::string_view names) {
    for (const Polyfill& polyfill : node_polyfills) {
      if (contains(filled(" {0} ", {names}), filled(" {0} ", {polyfill.name})) &&
          std::find(needed.begin(), needed.end(), &polyfill) == needed.end())
        needed.push_back(&polyfill);
    }
  };
  for (const std::string& package : app.needs.packages) {
    const PackageOnNode* const known = row_named(packages_on_node, package);
    add(known != nullptr ? known->needs : package);
  }
  for (const std::string& global : app.needs.node_globals) add(global);
  // The list grows on the way.
  for (std::size_t index = 0; index < needed.size();) add(needed[index++]->needs);
  return needed;
}

// As a key under `fallback` or `alias`, or of a ProvidePlugin's object.
bool is_provided(std::string_view name, const Checkup& checkup) {
  const auto& settings = checkup.file.settings();
  return std::any_of(settings.begin(), settings.end(), [&](const Setting& setting) {
    return setting.name == name &&
           (is_node_global(name) ? setting.owner != "node"
                                 : is_among(setting.owner, {"fallback", "alias", "set", "externals"}));
  });
}

void check_polyfill(const Polyfill& polyfill, Checkup& checkup) {
  static constexpr Concern module{"node-polyfill", Stake::build,
                                  "The bundle needs Node's `{0}`, which webpack 5 leaves out.",
                                  "Set `resolve.fallback.{0}` to {1}.", "Give the bundle Node's `{0}`"};
  static constexpr Concern global{
      "node-polyfill", Stake::run, "The bundle needs Node's `{0}`, which webpack 5 leaves out.",
      "Install {1}, and provide `{0}` with webpack's ProvidePlugin.", "Give the bundle Node's `{0}`"};
  static constexpr Concern missing{"node-polyfill", Stake::build,
                                   "The bundle needs Node's `{0}`, which webpack 5 leaves out.", "Install {1}."};
  const SettingsFile& file = checkup.file;
  const auto& [name, package, range, needs] = polyfill;
  const bool is_global = is_node_global(name);
  // A package of the module's own name is found without a word in the configuration.
  if (!is_global && (name == package || checkup.app.has(name))) {
    if (!checkup.app.has(name)) checkup.report(file.root(), missing, {name, package}).want(package, range);
    return;
  }
  if (is_provided(name, checkup)) return;
  Mend& mend = checkup.report(file.root(), is_global ? global : module, {name, package.empty() ? "false" : package});
  if (!package.empty() && !checkup.app.has(package)) mend.want(package, range);
  if (is_global) {
    const std::string_view source = mend.code(name == "Buffer" ? "['buffer', 'Buffer']" : "'process/browser.js'");
    add_webpack_plugin(mend, "ProvidePlugin", filled("provide-{0}", {package}),
                       mend.editor().braces(mend.entry(name, source)), file);
  } else {
    add_webpack_setting(mend, filled("resolve.fallback.{0}", {name}), package.empty() ? "false" : mend.string(package),
                        file);
  }
}

}  // namespace

void check_node_polyfills(Checkup& checkup) {
  if (!takes_additions(checkup) || !checkup.app.came_from_old_webpack() || checkup.build_mentions("node-polyfill-"))
    return;
  for (const Polyfill* polyfill : needed_polyfills(checkup.app)) check_polyfill(*polyfill, checkup);
}

}  // namespace vtc::plan::settings
