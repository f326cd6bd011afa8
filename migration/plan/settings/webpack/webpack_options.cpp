// webpack's own options, as version 5 takes them.
#include "migration/plan/settings/checks.h"
#include "migration/plan/settings/webpack/additions.h"

namespace vtc::plan::settings {
namespace {

struct WebpackOption {
  std::string_view name;
  std::string_view owner;
  std::string_view successor;  // Empty if it is gone.
};

constexpr WebpackOption old_webpack_options[] = {
    {"chunkCallbackName", "output", "chunkLoadingGlobal"},
    {"futureEmitAssets", "output"},
    {"hashedModuleIds", "optimization"},
    {"hotUpdateFunction", "output", "hotUpdateGlobal"},
    {"jsonpFunction", "output", "chunkLoadingGlobal"},
    {"jsonpScriptType", "output", "scriptType"},
    {"loaders", "module", "rules"},
    {"namedChunks", "optimization"},
    {"namedModules", "optimization"},
    {"noEmitOnErrors", "optimization"},
    {"occurrenceOrder", "optimization"},
};

constexpr Concern gone_webpack_option{"webpack-option", Stake::build, "webpack 5 refuses this `{0}.{1}`.", "Remove it.",
                                      "Remove `{0}.{1}`"};
constexpr Concern renamed_webpack_option{"webpack-option", Stake::build, "webpack 5 has no `{0}.{1}`.", "Use `{2}`.",
                                         "Rename `{0}.{1}` to `{2}`"};

// webpack 5 wants the words in one order.
void check_devtool(const js::Node* value, Checkup& checkup) {
  static constexpr Concern order{"webpack-option", Stake::build, "webpack 5 has no devtool `{0}`.", "Use `{1}`.",
                                 "Spell the devtool `{1}`"};
  const auto nodes = checkup.file.scopes().nodes_in(value);
  for (const js::Node* node : nodes) {
    const std::string_view old = text_of(node);
    if (!contains(old, "source-map") && !contains(old, "sourcemap")) continue;
    std::string name;
    for (const std::string_view word : {"inline-", "hidden-", "eval-", "nosources-", "cheap-", "module-"}) {
      if (contains(old, word) && (word != "module-" || contains(old, "cheap"))) name += word;
    }
    name += "source-map";
    if (!old.starts_with(name)) checkup.report(node, order, {old, name}).replace_string(node, name);
  }
}

// All but three of its keys became `resolve.fallback`.
void check_node_option(const Setting& setting, Checkup& checkup) {
  const bool is_old =
      text_of(setting.value) == "empty" || js::is(setting.value, js::Kind::boolean) || text_of(setting.value) == "mock";
  if (!is_old || is_among(setting.name, {"global", "__dirname", "__filename"})) return;
  Mend& mend =
      checkup.report(setting.node, gone_webpack_option, {"node", setting.name}).remove_with_holder(setting.node);
  if (text_of(setting.value) == "empty")
    add_webpack_setting(mend, filled("resolve.fallback.{0}", {setting.name}), "false", checkup.file);
}

// terser-webpack-plugin 5 keeps its options elsewhere.
void check_terser_options(const js::Node* member, Checkup& checkup) {
  static constexpr Concern moved{"webpack-option", Stake::build, "The minimizer has no `options.terserOptions`.",
                                 "Use `options.minimizer.options`.", "Reach Terser's options at their new place"};
  if (js::member_name(js::owner_of(member)) == "options" && !js::as<js::Member>(member)->computed)
    checkup.report(member, moved).replace(js::as<js::Member>(member)->property, "minimizer.options");
}

void check_rule_option(const Setting& setting, Checkup& checkup) {
  static constexpr Concern chained{"webpack-option", Stake::build, "webpack 5 takes one loader under `loader`.",
                                   "List the loaders under `use`.", "List a rule's loaders under `use`"};
  const js::Node* const rule = checkup.file.scopes().parent(setting.node);
  if (js::find_property(rule, "test") == nullptr) return;
  if (setting.name == "query" || setting.name == "loaders") {
    const std::string_view successor = setting.name == "query" ? "options" : "use";
    checkup.report(setting.node, renamed_webpack_option, {"rule", setting.name, successor})
        .rename(setting.node, successor);
  } else if (const std::string full = filled("{0}-loader", {text_of(setting.value)});
             checkup.app.layout().original_range(full)) {
    checkup.report(setting.node, renamed_webpack_option, {"loader", text_of(setting.value), full})
        .replace_string(setting.value, full);
  } else if (setting.name == "loader" && js::is(setting.value, js::Kind::array)) {
    checkup.report(setting.node, chained).rename(setting.node, "use");
  } else if (setting.name == "loader" && contains(text_of(setting.value), '!')) {
    Mend& mend = checkup.report(setting.node, chained);
    std::string list;
    for (std::string_view rest = text_of(setting.value); !rest.empty();) {
      const std::size_t end = std::min(rest.find('!'), rest.size());
      list.append(list.empty() ? "" : ", ").append(mend.string(rest.substr(0, end)));
      rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    mend.move(setting.node, "use", filled("[{0}]", {list}));
  }
}

}  // namespace

void check_webpack_options(Checkup& checkup) {
  for (const Setting& setting : checkup.file.settings()) {
    const WebpackOption* const option = row_named(old_webpack_options, setting.name);
    if (option != nullptr && option->owner == setting.owner && !option->successor.empty()) {
      checkup.report(setting.node, renamed_webpack_option, {setting.owner, setting.name, option->successor})
          .rename(setting.node, option->successor);
    } else if ((option != nullptr && option->owner == setting.owner) ||
               (setting.owner == "splitChunks" && setting.name == "name" && js::is_boolean(setting.value, true))) {
      checkup.report(setting.node, gone_webpack_option, {setting.owner, setting.name}).remove(setting.node);
    }
    if (setting.name == "devtool") check_devtool(setting.value, checkup);
    if (setting.owner == "node") check_node_option(setting, checkup);
    if (is_among(setting.name, {"query", "loader", "loaders"})) check_rule_option(setting, checkup);
  }
  for (const js::Node* node : checkup.file.nodes()) {
    if (method_of(node) == "devtool" && argument_of(node) != nullptr) check_devtool(argument_of(node), checkup);
    if (js::member_name(node) == "terserOptions") check_terser_options(node, checkup);
    if (method_of(node) != "jsonpFunction" || argument_of(node) == nullptr) continue;
    Mend& mend = checkup.report(node, renamed_webpack_option, {"output", "jsonpFunction", "chunkLoadingGlobal"});
    const js::Node* const method = js::as<js::Member>(js::as<js::Call>(node)->callee)->property;
    mend.replace(Span{method->span.begin, argument_of(node)->span.begin}, mend.code("set('chunkLoadingGlobal', "));
  }
}

}  // namespace vtc::plan::settings
