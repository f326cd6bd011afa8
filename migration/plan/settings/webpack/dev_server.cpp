// The options of webpack-dev-server 3 that 4 refuses.
#include "migration/plan/settings/checks.h"
#include "migration/plan/settings/webpack/additions.h"

namespace vtc::plan::settings {
namespace {

struct ServerOption {
  std::string_view name;
  std::string_view path;     // Its new place; empty if it is gone.
  std::string_view if_true;  // Its new value, for a switch that means nothing when it is off.
};

constexpr ServerOption moved_server_options[] = {
    {"clientLogLevel", "client.logging"},
    {"contentBase", "static.directory"},
    {"contentBasePublicPath", "static.publicPath"},
    {"disableHostCheck", "allowedHosts", "'all'"},
    {"hotOnly", "hot", "'only'"},
    {"index", "devMiddleware.index"},
    {"mimeTypes", "devMiddleware.mimeTypes"},
    {"openPage", "open"},
    {"overlay", "client.overlay"},
    {"progress", "client.progress"},
    {"publicPath", "devMiddleware.publicPath"},
    {"serveIndex", "static.serveIndex"},
    {"sockHost", "client.webSocketURL.hostname"},
    {"sockPath", "client.webSocketURL.pathname"},
    {"sockPort", "client.webSocketURL.port"},
    {"staticOptions", "static.staticOptions"},
    {"stats", "devMiddleware.stats"},
    {"useLocalIp", "host", "'local-ip'"},
    {"watchContentBase", "static.watch"},
    {"writeToDisk", "devMiddleware.writeToDisk"},
    {"colors"},
    {"filename"},
    {"info"},
    {"inline"},
    {"lazy"},
    {"logLevel"},
    {"logTime"},
    {"noInfo"},
    {"quiet"},
    {"stdin"},
};

constexpr Concern moved_server_option{"dev-server", Stake::tooling, "`devServer.{0}` is gone.", "Use `devServer.{1}`.",
                                      "Move `devServer.{0}` to `{1}`"};
constexpr Concern gone_server_option{"dev-server", Stake::tooling, "`devServer.{0}` is gone.", "Remove it.",
                                     "Remove `devServer.{0}`"};

// The new server also covers the page for each error at run time, unless it is told not to.
std::string_view quiet_overlay(const js::Node* value, Mend& mend, const SettingsFile& file) {
  if (js::is_boolean(value, false) || (!js::is(value, js::Kind::object) && !js::is_boolean(value, true))) return {};
  List<std::string_view> items;
  for (const js::Node* item : js::items_of(value)) items.push_back(file.arena(), file.code(item));
  if (items.empty()) items.push_back(file.arena(), mend.entry("warnings", "false"));
  items.push_back(file.arena(), mend.entry("runtimeErrors", "false"));
  // A comment among the items must not be lost.
  return contains(file.code(value), '/') ? "" : mend.editor().block(items);
}

void move_server_option(const Setting& setting, const ServerOption& option, Checkup& checkup) {
  const bool is_off = js::is_boolean(setting.value, false);
  if (option.path.empty() || (is_off && !option.if_true.empty())) {
    checkup.report(setting.node, gone_server_option, {option.name}).remove(setting.node);
    return;
  }
  Mend& mend = checkup.report(setting.node, moved_server_option, {option.name, option.path});
  if (option.name == "overlay") {
    mend.move(setting.node, option.path, quiet_overlay(setting.value, mend, checkup.file));
  } else if (option.name == "contentBase" && (is_off || js::is(setting.value, js::Kind::array))) {
    mend.move(setting.node, "static");
  } else if (option.name == "clientLogLevel" && is_among(text_of(setting.value), {"warning", "silent"})) {
    mend.move(setting.node, option.path, mend.string(text_of(setting.value) == "silent" ? "none" : "warn"));
  } else if (option.if_true.empty()) {
    mend.move(setting.node, option.path);
  } else if (js::is_boolean(setting.value, true)) {
    mend.move(setting.node, option.path, mend.code(option.if_true));
  } else if (option.name == "disableHostCheck") {
    mend.move(setting.node, option.path, mend.code("({0}) ? 'all' : 'auto'", {checkup.file.code(setting.value)}));
  }
}

// Both hooks were called with the Express application and the server.
void move_server_hook(const Setting& setting, Checkup& checkup) {
  const bool is_before = setting.name != "after";
  const std::string_view name = is_before ? "setupMiddlewares" : "onAfterSetupMiddleware";
  Mend& mend = checkup.report(setting.node, moved_server_option, {setting.name, name});
  const auto* const property = js::as<js::Property>(setting.node);
  if (property == nullptr || js::find_property(checkup.file.scopes().parent(property), name) != nullptr) return;
  const std::string_view hook = mend.value_of(*property);
  const js::Node* const value = setting.value;
  const bool is_callee =
      js::is(value, js::Kind::identifier) || js::is(value, js::Kind::member) || js::is(value, js::Kind::call);
  const std::string_view call = js::as<js::Function>(value) != nullptr ? "const {1} = {0};\n{1}(server.app, server);"
                                : is_callee                            ? "{0}(server.app, server);"
                                            : "const {1} = {0};\nif ({1}) {1}(server.app, server);";
  if (checkup.file.scopes().lookup("server", property) != nullptr && contains(hook, "server")) return;
  std::string body(mend.code(call, {hook, mend.editor().fresh_name("addRoutes")}));
  if (is_before) body += mend.code("\nreturn middlewares;");
  mend.replace(property, mend.editor().method(name, is_before ? "middlewares, server" : "server", body));
}

void move_public_address(const Setting& setting, Checkup& checkup) {
  Mend& mend = checkup.report(setting.node, moved_server_option, {"public", "client.webSocketURL"});
  std::string_view address = text_of(setting.value);
  if (contains(address, "://")) address.remove_prefix(address.find("://") + 3);
  if (address.empty()) return;
  mend.move(setting.node, "client.webSocketURL",
            mend.string(filled("auto://{0}/ws", {address.substr(0, address.find('/'))})));
}

// It is an option of webpack itself.
void move_watch_options(const Setting& setting, Checkup& checkup) {
  const SettingsFile& file = checkup.file;
  static constexpr Concern moved{"dev-server", Stake::tooling, "`devServer.watchOptions` is gone.",
                                 "Use webpack's own `watchOptions`.", "Move `devServer.watchOptions` to webpack's own"};
  Mend& mend = checkup.report(setting.node, moved);
  const auto* const property = js::as<js::Property>(setting.node);
  const js::Node* const holder = file.scopes().parent(file.scopes().parent(setting.node));
  if (property == nullptr || !js::is(holder, js::Kind::property)) return;
  const js::Node* const options = file.scopes().parent(holder);
  const bool is_of_cli = file.tool() == Tool::vue_cli && options == file.root();
  mend.remove(property);
  is_of_cli ? add_webpack_setting(mend, "watchOptions", mend.value_of(*property), file)
            : mend.set(options, "watchOptions", mend.value_of(*property));
}

}  // namespace

void check_dev_server(Checkup& checkup) {
  static constexpr Concern by_hand{"dev-server", Stake::tooling, "`devServer.{0}` is gone.",
                                   "Use `server.options` for certificates, and `webSocketServer` for the transport."};
  if (!checkup.app.gets("webpack-dev-server", 4) && !checkup.app.is_on_vue_cli()) return;
  for (const Setting& setting : checkup.file.settings()) {
    if (setting.owner != "devServer") continue;
    if (const ServerOption* option = row_named(moved_server_options, setting.name))
      move_server_option(setting, *option, checkup);
    if (is_among(setting.name, {"before", "setup", "after"})) move_server_hook(setting, checkup);
    if (setting.name == "public") move_public_address(setting, checkup);
    if (setting.name == "watchOptions") move_watch_options(setting, checkup);
    if (is_among(setting.name, {"ca", "cert", "key", "pfx", "transportMode", "injectClient", "injectHot", "socket"}))
      checkup.report(setting.node, by_hand, {setting.name});
  }
}

}  // namespace vtc::plan::settings
