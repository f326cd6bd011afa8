#include "analysis/project/layout/whitespace_options.h"

#include <algorithm>

#include "analysis/project/layout/bundler_aliases.h"
#include "common/js/query.h"

namespace vtc::project {
namespace {

bool has_spread_entry(const js::Node* object) {
  const js::Nodes items = js::items_of(object);
  return std::any_of(items.begin(), items.end(), [](const js::Node* item) { return js::is(item, js::Kind::spread); });
}

// An assignment, a copy such as `{ ...options, compilerOptions: {} }` and `Object.assign` lose the toolchain's own
// options. A plain setting is merged into them.
bool replaces_compiler_options(const js::Node* setting, const js::Node* options, const js::Walk& walk) {
  if (!js::is(options, js::Kind::object) || has_spread_entry(options)) return false;
  if (setting->kind == js::Kind::assignment || has_spread_entry(walk.parent())) return true;
  const auto& ancestors = walk.ancestors();
  const auto* const call = ancestors.size() >= 2 ? js::as<js::Call>(ancestors[ancestors.size() - 2]) : nullptr;
  const std::string_view method = call != nullptr ? js::member_name(call->callee) : "";
  return method == "assign" || method == "options";
}

}  // namespace

WhitespaceOptions::WhitespaceOptions(const AppLayout& app) {
  const bool is_on_old_cli = app.major_of("@vue/cli-service").value_or(4) < 4;
  const bool is_on_old_quasar = app.toolchain == Toolchain::quasar && app.vue_major != 3;
  preserves_whitespace_ = !is_on_old_cli && !is_on_old_quasar && app.toolchain != Toolchain::gridsome;
  for (const std::string_view package :
       {"@vue/cli-service", "@vitejs/plugin-vue2", "vite-plugin-vue2", "@rsbuild/plugin-vue2"}) {
    if (app.depends_on(package) && preserves_whitespace_) whitespace_ = WhitespaceMode::condense;
  }
}

void WhitespaceOptions::read(Term term, const js::Walk& walk, ConfigurationValues& values) {
  if (const auto* unary = js::as<js::Unary>(term.node); unary != nullptr && unary->op == js::Token::kw_delete) {
    if (js::member_name(unary->argument) == "whitespace") whitespace_.reset();
    if (js::member_name(unary->argument) == "preserveWhitespace") preserves_whitespace_ = true;
    return;
  }
  const auto apply = [&](std::string_view name, Term value) {
    if (name == "preserveWhitespace") preserves_whitespace_ = values.truth(value).value_or(preserves_whitespace_);
    if (name != "whitespace") return;
    const std::optional<std::string> mode = values.text(value);
    if (mode == "condense") whitespace_ = WhitespaceMode::condense;
    if (mode == "preserve") whitespace_ = WhitespaceMode::preserve;
    if (values.truth(value) == false) whitespace_.reset();
  };
  const auto [name, value] = setting_at(term);
  apply(name, value);
  if (name != "compilerOptions") return;
  if (replaces_compiler_options(term.node, values.follow(value).node, walk)) {
    whitespace_.reset();
    preserves_whitespace_ = true;
  }
  for (const auto& [option, setting] : values.entries(value)) apply(option, setting);
}

// `whitespace` overrules the older option.
WhitespaceMode WhitespaceOptions::mode() const {
  return whitespace_.value_or(preserves_whitespace_ ? WhitespaceMode::preserve : WhitespaceMode::drop);
}

}  // namespace vtc::project
