// The plugins that wrote and minified stylesheets up to webpack 4, and their successors.
#include "migration/plan/settings/checks.h"

namespace vtc::plan::settings {
namespace {

constexpr Concern old_css_plugin{"plugin-{0}", Stake::build, "{0} does not work with webpack 5.", "Use {1}{2}.",
                                 "Replace {0} with {1}"};

// `Plugin.extract({ use, fallback, publicPath })` gave a list of loaders.
void mend_extraction(const js::Node* call, Mend& mend, const SettingsFile& file) {
  const js::Node* const options = argument_of(call);
  const js::Node* const loaders = js::is(options, js::Kind::object) ? js::property_value(options, "use") : options;
  if (loaders == nullptr || argument_of(call, 1) != nullptr || contains(text_of(loaders), '!')) {
    mend.give_up();
    return;
  }
  const js::Node* const plugin = js::owner_of(js::as<js::Call>(call)->callee);
  const js::Node* const path = js::property_value(options, "publicPath");
  mend.replace(Span{call->span.begin, call->span.begin}, path != nullptr ? "[{ loader: " : "[");
  mend.replace(Span{plugin->span.end, call->span.end},
               filled(path != nullptr ? ".loader, options: { publicPath: {1} } }].concat({0})" : ".loader].concat({0})",
                      {mend.editor().pattern_of(loaders->span), path != nullptr ? file.code(path) : ""}));
}

void mend_extractor_options(const js::Node* options, Mend& mend, const SettingsFile& file) {
  if (options == nullptr) return;
  if (!js::is(options, js::Kind::object)) {
    mend.replace(options, mend.editor().braces(mend.entry("filename", file.code(options))));
  } else if (js::find_property(options, "disable") != nullptr) {
    mend.give_up();
  } else if (const js::Property* all = js::find_property(options, "allChunks")) {
    mend.remove(all);
  }
}

void check_extractor(const js::Declaration& name, Checkup& checkup) {
  const SettingsFile& file = checkup.file;
  Mend& mend = checkup.report(
      name.declarer, old_css_plugin,
      {"extract-text-webpack-plugin", "mini-css-extract-plugin", ", and its loader in place of `extract()`"});
  for (const js::Node* use : name.references) {
    const js::Node* const user = file.scopes().user(use);
    if (js::is(user, js::Kind::new_expression)) {
      mend_extractor_options(argument_of(user), mend, file);
    } else if (method_of(file.scopes().user(user)) == "extract") {
      mend_extraction(file.scopes().user(user), mend, file);
    } else {
      mend.give_up();
    }
  }
  // An instance's own `extract` is not followed.
  for (const js::Node* node : file.nodes()) {
    if (method_of(node) == "extract" &&
        file.scopes().declaration_of(js::owner_of(js::as<js::Call>(node)->callee)) != &name)
      mend.give_up();
  }
  mend.swap_import(name, "mini-css-extract-plugin", "MiniCssExtractPlugin");
}

void check_css_minimizer(const js::Declaration& name, Checkup& checkup) {
  constexpr std::string_view successor = "css-minimizer-webpack-plugin";
  Mend& mend = checkup.report(name.declarer, old_css_plugin, {"optimize-css-assets-webpack-plugin", successor, ""});
  for (const js::Node* use : name.references) {
    const js::Node* const user = checkup.file.scopes().user(use);
    js::is(user, js::Kind::new_expression) ? mend.replace(Span{use->span.end, user->span.end}, "()") : mend.give_up();
  }
  mend.swap_import(name, successor, "CssMinimizerPlugin")
      .want(successor, "^3.4.1")
      .assuming("the CSS minimizer's default options will do");
}

}  // namespace

void check_css_plugins(Checkup& checkup) {
  for (const auto& [text, name] : checkup.file.scopes().top_level()) {
    const Imported source = checkup.file.imported(*name);
    if (!source.name.empty()) continue;
    if (source.request == "extract-text-webpack-plugin") check_extractor(*name, checkup);
    if (source.request == "optimize-css-assets-webpack-plugin") check_css_minimizer(*name, checkup);
  }
}

}  // namespace vtc::plan::settings
