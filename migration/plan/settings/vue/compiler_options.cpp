// What the build tells the compiler of .vue files, and whether the bundle has a compiler of its own.
#include "migration/plan/settings/checks.h"
#include "migration/plan/settings/vue/vite.h"
#include "migration/plan/settings/webpack/additions.h"
#include "migration/plan/settings/webpack/chain.h"

namespace vtc::plan::settings {
namespace {

constexpr std::string_view build_with_compiler = "vue/dist/vue.esm-bundler.js";

Mend& add_compiler_option(Mend& mend, std::string_view name, std::string_view value, const SettingsFile& file) {
  const std::string path = filled("compilerOptions.{0}", {name});
  if (file.tool() == Tool::vite) return mend.set_in_argument(vite_plugin_call(file), "template." + path, value);
  if (file.tool() == Tool::mix) return mend.set_in_argument(mix_call(file, "vue"), "options." + path, value);
  if (file.tool() == Tool::webpack) {
    const js::Node* const loader = loader_name(file, "vue-loader");
    if (loader == nullptr) return mend.set(file.root(), path, value);
    return set_loader_option(mend, loader, path, value, file);
  }
  const std::string_view own =
      mend.editor().block({file.arena(), {"...options.compilerOptions", mend.entry(name, value)}});
  const std::string_view all = mend.editor().block({file.arena(), {"...options", mend.entry("compilerOptions", own)}});
  return add_to_chain(mend, mend.code(".module.rule('vue').use('vue-loader').tap(options => ({0}))", {all}), file);
}

// A `tap` that does nothing but this statement and a `return`; otherwise null.
const js::Node* tap_only_for(const js::Node* statement, const SettingsFile& file) {
  const js::Function* const function = file.scopes().function_around(statement);
  const auto* const body = function != nullptr ? js::as<js::Block>(function->body) : nullptr;
  const js::Node* const call = file.scopes().user(function);
  const bool is_all = body != nullptr && body->statements.size() == 2 && body->statements.front() == statement &&
                      file.code(body->statements.back()).find_first_of("({") == std::string_view::npos;
  return is_all && method_of(call) == "tap" ? call : nullptr;
}

void check_old_option(const Setting& setting, Checkup& checkup) {
  static constexpr Concern whitespace{
      "compiler-whitespace", Stake::build, "Vue 3's compiler has no `preserveWhitespace`.",
      "Remove it. `whitespace` takes 'condense' or 'preserve'.", "Remove `preserveWhitespace`"};
  static constexpr Concern hooks{"compiler-hooks", Stake::behaviour, "Vue 3's compiler ignores `{0}`.",
                                 "Write it again for `nodeTransforms` or `directiveTransforms`."};
  static constexpr Concern absent{"compiler-options", Stake::build,
                                  "With Vue 3, vue-loader's options come without `compilerOptions`.",
                                  "Assign a whole object to `compilerOptions`.", "Assign `compilerOptions` as a whole"};
  const SettingsFile& file = checkup.file;
  if (setting.name == "preserveWhitespace") {
    Mend& mend = checkup.report(setting.node, whitespace);
    const js::Node* const tap = tap_only_for(file.scopes().user(setting.node), file);
    tap != nullptr ? remove_chain(mend, tap, file) : mend.remove_with_holder(setting.node);
  } else if (is_among(setting.name, {"modules", "directives"})) {
    checkup.report(setting.node, hooks, {setting.name});
  } else if (const auto* assignment = js::as<js::Binary>(setting.node);
             assignment != nullptr && file.tool() == Tool::vue_cli) {
    const js::Node* const options = js::owner_of(assignment->left);
    const js::Function* const function = file.scopes().function_around(assignment);
    const Span before{function != nullptr ? function->span.begin : 0, assignment->span.begin};
    if (contains(before.in(file.code()), "compilerOptions")) return;
    Mend& mend = checkup.report(assignment, absent);
    const std::string entries = filled(
        "...{0}, {1}", {file.code(options), mend.entry(setting.name, mend.editor().pattern_of(setting.value->span))});
    mend.replace(assignment, filled("{0} = {1}", {file.code(options), mend.editor().braces(entries)}));
  }
}

void check_whitespace_mode(Checkup& checkup) {
  static constexpr Concern condensed{"compiler-whitespace", Stake::behaviour, "", "",
                                     "Keep the whitespace of templates, as the build did"};
  const Application& app = checkup.app;
  if (!app.is_being_switched || app.layout().whitespace != project::WhitespaceMode::preserve ||
      checkup.build_mentions("'preserve'") || checkup.build_mentions("\"preserve\""))
    return;
  Mend& mend = checkup.report(checkup.file.root(), condensed);
  add_compiler_option(mend, "whitespace", mend.string("preserve"), checkup.file);
}

void check_custom_elements(Checkup& checkup) {
  static constexpr Concern unknown{
      "custom-elements", Stake::behaviour, "The compiler takes the application's custom elements for components.",
      "Give it `compilerOptions.isCustomElement` in the build.", "Name the custom elements to the compiler"};
  const auto& patterns = checkup.app.survey.app.globals().custom_elements.patterns;
  if (patterns.empty() || checkup.app.layout().vue_major != 2 || checkup.build_mentions("isCustomElement")) return;
  Mend& mend = checkup.report(checkup.file.root(), unknown);
  std::string test;
  for (const auto& [text, is_prefix] : patterns)
    test.append(test.empty() ? "tag => " : " || ")
        .append(filled(is_prefix ? "tag.startsWith({0})" : "tag === {0}", {mend.string(text)}));
  add_compiler_option(mend, "isCustomElement", test, checkup.file);
}

void check_compiler_in_bundle(Checkup& checkup) {
  static constexpr Concern lacking{
      "runtime-compiler", Stake::run, "Templates in strings need Vue's build with the compiler.",
      "Make `vue` an alias of `{0}`.", "Use Vue's build with the compiler, for templates in strings"};
  const SettingsFile& file = checkup.file;
  if (!checkup.app.needs.has_string_templates || checkup.app.layout().vue_major != 2 || file.tool() == Tool::mix ||
      checkup.build_mentions("vue/dist/vue") || checkup.build_mentions("runtimeCompiler"))
    return;
  Mend& mend = checkup.report(file.root(), lacking, {build_with_compiler});
  if (file.tool() == Tool::vue_cli) {
    mend.set(file.root(), "runtimeCompiler", "true");
  } else if (file.tool() == Tool::webpack) {
    add_webpack_setting(mend, "resolve.alias.vue$", mend.string(build_with_compiler), file);
  } else if (const js::Node* list = file.at(file.root(), {"resolve", "alias"}); js::is(list, js::Kind::array)) {
    mend.append(list, mend.code("{ find: /^vue$/, replacement: '{0}' }", {build_with_compiler}));
  } else {
    mend.set(file.root(), "resolve.alias.vue", mend.string(build_with_compiler));
  }
}

}  // namespace

void check_compiler_options(Checkup& checkup) {
  for (const Setting& setting : checkup.file.settings()) {
    if (setting.owner == "compilerOptions") check_old_option(setting, checkup);
  }
  const bool is_main = takes_additions(checkup) || vite_plugin_call(checkup.file) != nullptr;
  if (is_main) check_compiler_in_bundle(checkup);
  const auto& places = checkup.app.places;
  const auto is_of_loader = [](const SettingsPlace& place) { return holds_vue_loader_options(place.path); };
  if (std::any_of(places.begin(), places.end(), is_of_loader) ? !is_of_loader(checkup.file.place()) : !is_main) return;
  check_whitespace_mode(checkup);
  check_custom_elements(checkup);
}

}  // namespace vtc::plan::settings
