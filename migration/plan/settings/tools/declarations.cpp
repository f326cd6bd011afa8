// The .d.ts files that tell TypeScript about .vue files, JSX and what plugins add to an instance.
// Types make no nodes in a syntax tree, so this goes by their text.
#include "migration/plan/settings/checks.h"

namespace vtc::plan::settings {
namespace {

// The braces that open after `from`, with them; empty if they never close.
Span braces_after(std::string_view text, std::size_t from) {
  const std::size_t begin = text.find('{', from);
  int depth = 0;
  for (std::size_t at = begin; at < text.size(); ++at) {
    depth += text[at] == '{' ? 1 : text[at] == '}' ? -1 : 0;
    if (depth == 0) return make_span(begin, at + 1);
  }
  return {};
}

// Where the text has the name in either quotes, with them; empty if it has not.
Span quoted_name(std::string_view text, std::string_view name) {
  const std::size_t at = std::min(text.find(filled("'{0}'", {name})), text.find(filled("\"{0}\"", {name})));
  return at != std::string_view::npos ? make_span(at, at + name.size() + 2) : Span{};
}

void check_component_shim(Checkup& checkup) {
  static constexpr Concern old{"vue-shim", Stake::build, "A .vue file is declared to export Vue 2's constructor.",
                               "Declare its default export as a `DefineComponent`.",
                               "Declare .vue files as components of Vue 3"};
  const std::string_view text = checkup.file.code();
  const Span name = quoted_name(text, "*.vue");
  const Span body = name.empty() ? name : braces_after(text, name.end);
  const std::string_view inside = body.in(text);
  if (!contains(inside, "import Vue") || !contains(inside, "export default")) return;
  const std::string_view indent =
      source::indent_at(text, static_cast<std::uint32_t>(body.begin + inside.find("import Vue")));
  checkup.report(name, old).replace(body,
                                    filled("{\n{0}import type { DefineComponent } from {1}vue{1}{2}\n{0}const "
                                           "component: DefineComponent<object, object, any>{2}\n"
                                           "{0}export default component{2}\n}",
                                           {indent, name.in(text).substr(0, 1), contains(inside, ';') ? ";" : ""}));
}

void check_jsx_shim(Checkup& checkup) {
  static constexpr Concern old{"jsx-shim", Stake::build, "JSX is declared with the types of Vue 2.",
                               "Import `vue/jsx` in its place.", "Take the types of JSX from Vue 3"};
  const std::string_view text = checkup.file.code();
  const std::size_t at = text.find("namespace JSX");
  const Span vue = quoted_name(text, "vue");
  if (at == std::string_view::npos || vue.empty() || !contains(braces_after(text, at).in(text), "extends Vue")) return;
  Mend& mend = checkup.report(make_span(at, at), old);
  // Only a file that declares nothing else.
  const Span global = braces_after(text, text.find("declare global"));
  if (global.empty() || !trim(text.substr(global.end)).empty() || text.find("declare") != text.rfind("declare") ||
      trim(Span{braces_after(text, at).end, global.end}.in(text)) != "}" ||
      !trim(make_span(global.begin + 1, std::max<std::size_t>(at, global.begin + 1)).in(text)).empty())
    return;
  mend.replace(make_span(text.find("import"), global.end),
               filled("import {0}vue/jsx{0}{1}", {vue.in(text).substr(0, 1), contains(text, ';') ? ";" : ""}));
}

void check_augmentations(Checkup& checkup) {
  static constexpr Concern old{"vue-augmentation", Stake::build, "Types are added to `{0}`, which Vue 3 lacks.",
                               "Add them to the interface `{1}` of the module `vue`.",
                               "Add the types of `{0}` to `{1}`"};
  struct Augmentation {
    std::string_view module;
    std::string_view interface;
    std::string_view successor;
  };
  static constexpr Augmentation augmentations[] = {
      {"vue/types/vue", "interface Vue {", "ComponentCustomProperties"},
      {"vue/types/options", "interface ComponentOptions<V extends Vue> {", "ComponentCustomOptions"},
  };
  const std::string_view text = checkup.file.code();
  for (const auto& [module, interface, successor] : augmentations) {
    const Span name = quoted_name(text, module);
    if (name.empty()) continue;
    Mend& mend = checkup.report(name, old, {module, successor});
    const std::string_view body = braces_after(text, name.end).in(text);
    const std::size_t at = body.find(interface);
    // In a file that is no module, the declaration would hide Vue's own.
    const bool is_module = text.starts_with("import") || contains(text, "\nimport") || contains(text, "\nexport");
    if (at == std::string_view::npos || body.find("interface") != body.rfind("interface") || !is_module ||
        !trim_end(text.substr(0, name.begin)).ends_with("module"))
      continue;
    mend.replace(Span{name.begin + 1, name.end - 1}, "vue")
        .replace(span_of(body.substr(at, interface.size()), text), filled("interface {0} {", {successor}));
  }
}

}  // namespace

void check_declarations(Checkup& checkup) {
  check_component_shim(checkup);
  check_jsx_shim(checkup);
  check_augmentations(checkup);
}

}  // namespace vtc::plan::settings
