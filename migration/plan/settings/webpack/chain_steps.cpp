// What `chainWebpack` does to the plugins and rules of Vue CLI 3 and 4, which 5 lacks or builds in another way.
#include "migration/plan/settings/checks.h"
#include "migration/plan/settings/webpack/chain.h"

namespace vtc::plan::settings {
namespace {

struct GoneStep {
  std::string_view name;
  std::string_view advice;
  std::string_view assumption;
};

constexpr GoneStep gone_cli_plugins[] = {
    {"preload",
     "Remove the step: the page's scripts are deferred in its head. @vue/preload-webpack-plugin adds hints."},
    {"prefetch", "Remove the step, or add @vue/preload-webpack-plugin to fetch chunks ahead."},
    {"optimize-css", "Tap `config.optimization.minimizer('css')`, whose options are under `minimizerOptions`.",
     "the default options of the CSS minimizer will do"},
    {"named-chunks", "Remove the step: webpack 5 gives chunks stable ids."},
    {"hash-module-ids", "Remove the step: webpack 5 gives modules stable ids."},
    {"VuetifyLoaderPlugin", "Remove the step, or use webpack-plugin-vuetify.",
     "the application registers the components that it uses"},
    {"hmr", "Remove the step: the development server adds the plugin."},
};

// Whether the chain gives the plugin its class.
bool defines_plugin(const js::Node* call, const SettingsFile& file) {
  for (const js::Node* link = whole_chain(call, file); link != call && link != nullptr;) {
    if (method_of(link) == "use") return true;
    link = js::is(link, js::Kind::call) ? js::as<js::Call>(link)->callee : js::owner_of(link);
  }
  return false;
}

// `args[0].cssnanoOptions` has the same shape under its new name.
bool move_css_minimizer(const js::Node* call, Mend& mend, const SettingsFile& file) {
  bool has_moved = false;
  for (const js::Node* node : file.scopes().nodes_in(whole_chain(call, file))) {
    if (js::member_name(node) != "cssnanoOptions") continue;
    mend.replace(js::as<js::Member>(node)->property, "minimizerOptions");
    has_moved = true;
  }
  const js::Node* const method = js::as<js::Member>(js::as<js::Call>(call)->callee)->property;
  if (has_moved) mend.replace(Span{method->span.begin, call->span.end}, mend.code("optimization.minimizer('css')"));
  return has_moved;
}

void check_tapped_plugin(const js::Node* call, Checkup& checkup) {
  static constexpr Concern gone{"vue-cli-plugin-{0}", Stake::build, "Vue CLI 5 has no `{0}` plugin to configure.",
                                "{1}", "Drop the step for the `{0}` plugin, which Vue CLI 5 lacks"};
  const SettingsFile& file = checkup.file;
  std::string_view name = chain_place(call, file).plugin;
  if (name.starts_with("preload-") || name.starts_with("prefetch-")) name = name.substr(0, name.find('-'));
  const GoneStep* const step = row_named(gone_cli_plugins, name);
  if (step == nullptr || defines_plugin(call, file)) return;
  Mend& mend = checkup.report(call, gone, {name, step->advice});
  if (!move_css_minimizer(call, mend, file)) remove_chain(mend, call, file).assuming(step->assumption);
}

// The argument of the `copy` plugin was the list of patterns, and is now an object that holds it.
void check_copy_patterns(const js::Node* tap, Checkup& checkup) {
  static constexpr Concern moved{"vue-cli-plugin-copy", Stake::build, "The `copy` plugin takes `{ patterns }`.",
                                 "Use `args[0].patterns`, and put `ignore` under `globOptions`.",
                                 "Reach the `copy` plugin's list through `patterns`"};
  const SettingsFile& file = checkup.file;
  const auto* const function = js::as<js::Function>(argument_of(tap));
  if (function == nullptr || contains(file.code(function), "patterns")) return;
  Mend& mend = checkup.report(function, moved);
  const js::Declaration* const args =
      function->parameters.empty() ? nullptr : file.scopes().declaration_of(function->parameters.front());
  if (args == nullptr || contains(file.code(function), "ignore")) return;
  for (const js::Node* use : args->references) {
    const js::Node* const first = file.scopes().user(use);
    if (js::owner_of(first) == use) mend.replace(Span{first->span.end, first->span.end}, ".patterns");
  }
}

void check_page_minifier(const js::Node* tap, Checkup& checkup) {
  static constexpr Concern absent{"vue-cli-plugin-html", Stake::build,
                                  "Vue CLI 5 gives the `html` plugin no `minify` to change.",
                                  "Assign a whole object of html-minifier-terser's options to `minify`."};
  const auto nodes = checkup.file.scopes().nodes_in(argument_of(tap));
  const auto found =
      std::find_if(nodes.begin(), nodes.end(), [](const js::Node* node) { return js::member_name(node) == "minify"; });
  if (found != nodes.end() && js::owner_of(checkup.file.scopes().user(*found)) == *found)
    checkup.report(*found, absent);
}

// The `limit` among the options that a chain sets.
const js::Node* inline_limit(const js::Node* chain, const SettingsFile& file) {
  for (const js::Node* node : file.scopes().nodes_in(chain)) {
    if (const js::Node* limit = js::property_value(node, "limit")) return limit;
    const auto* const assignment = js::as<js::Binary>(node);
    if (js::is(node, js::Kind::assignment) && js::member_name(assignment->left) == "limit") return assignment->right;
  }
  return nullptr;
}

bool is_asset_rule(std::string_view rule) { return is_among(rule, {"svg", "images", "media", "fonts"}); }

void check_asset_loader(const js::Node* use, const ChainPlace& place, Checkup& checkup) {
  static constexpr Concern gone{"vue-cli-assets", Stake::build, "The `{0}` rule of Vue CLI 5 has no {1}.",
                                "Set the rule's `generator.filename` and `parser.dataUrlCondition.maxSize`.",
                                "Set the `{0}` rule's limit for inlining without {1}"};
  const SettingsFile& file = checkup.file;
  const js::Node* const chain = whole_chain(use, file);
  Mend& mend = checkup.report(use, gone, {place.rule, place.use});
  const js::Node* const limit = inline_limit(chain, file);
  const std::string_view code = file.code(chain);
  if (!js::is(limit, js::Kind::number) && !js::is(limit, js::Kind::binary)) return;
  if (chain_place(chain, file).entered != 1 || contains(code, "name") || contains(code, "Path")) return;
  const js::Node* const receiver = js::owner_of(js::as<js::Call>(use)->callee);
  mend.replace(Span{receiver->span.end, chain->span.end},
               mend.code(".parser({ dataUrlCondition: { maxSize: {0} } })", {file.code(limit)}));
}

bool is_taken_from_assets(std::string_view rule, const SettingsFile& file) {
  return std::any_of(file.nodes().begin(), file.nodes().end(), [&](const js::Node* node) {
    const std::string_view method = method_of(node);
    if (method == "delete" && text_of(argument_of(node)) == rule) return true;
    const bool is_of_type =
        method == "type" || (is_among(method, {"set", "delete"}) && text_of(argument_of(node)) == "type");
    return is_of_type && chain_place(node, file).rule == rule;
  });
}

// A loader that makes code of a file needs a rule that takes its result for code.
void check_code_loader(const js::Node* use, const ChainPlace& place, Checkup& checkup) {
  static constexpr Concern asset{"vue-cli-assets", Stake::run,
                                 "The `{0}` rule of Vue CLI 5 emits what its loaders give as a file.",
                                 "Call `.type('javascript/auto').delete('generator')` on the rule.",
                                 "Let the loaders of the `{0}` rule give code"};
  const SettingsFile& file = checkup.file;
  if (is_taken_from_assets(place.rule, file)) return;
  Mend& mend = checkup.report(place.rule_call, asset, {place.rule});
  const Span end{place.rule_call->span.end, place.rule_call->span.end};
  mend.replace(end, mend.code(".type('javascript/auto').delete('generator')"));
  if (is_among(text_of(argument_of(use)), {"url-loader", "file-loader"})) mend.want(text_of(argument_of(use)));
}

void check_rule_use(const js::Node* use, Checkup& checkup) {
  static constexpr Concern gone{"vue-cli-rule", Stake::build, "Vue CLI 5 has no `eslint` rule.",
                                "Tap `config.plugin('eslint')`, which takes the options of eslint-webpack-plugin.",
                                "Drop the step for the `eslint` rule, which Vue CLI 5 lacks"};
  const SettingsFile& file = checkup.file;
  const ChainPlace place = chain_place(use, file);
  if (place.rule == "eslint") {
    remove_chain(checkup.report(use, gone), use, file).assuming("the linter's default options will do");
    return;
  }
  if (!is_asset_rule(place.rule) || contains(place.use, "image-") || place.use.starts_with("svgo") ||
      place.use == "img-loader")
    return;
  const std::string_view chain = file.code(whole_chain(use, file));
  if (is_among(place.use, {"url-loader", "file-loader"}) && contains(chain, ".tap(")) {
    check_asset_loader(use, place, checkup);
  } else {
    check_code_loader(use, place, checkup);
  }
}

}  // namespace

void check_chain_steps(Checkup& checkup) {
  static constexpr Concern minimizers{
      "vue-cli-minimizer", Stake::build, "`minimizer` no longer takes a list.",
      "Use `config.optimization.minimizer('terser').tap(...)`, or the `terser` option."};
  if (!checkup.app.is_on_vue_cli()) return;
  for (const js::Node* node : checkup.file.nodes()) {
    const std::string_view method = method_of(node);
    if (method == "plugin") check_tapped_plugin(node, checkup);
    if (method == "use") check_rule_use(node, checkup);
    const std::string_view tapped =
        method == "tap" && argument_of(node) != nullptr ? chain_place(node, checkup.file).plugin : "";
    if (tapped == "copy") check_copy_patterns(node, checkup);
    if (tapped.starts_with("html")) check_page_minifier(node, checkup);
    if (method == "minimizer" && js::is(argument_of(node), js::Kind::array)) checkup.report(node, minimizers);
  }
}

}  // namespace vtc::plan::settings
