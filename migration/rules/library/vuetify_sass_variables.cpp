#include <algorithm>

#include "analysis/project/styled_classes.h"
#include "common/base/paths.h"
#include "migration/audit/library/shapes.h"
#include "migration/audit/library/vuetify.h"
#include "migration/audit/rewriting/script_editor.h"
#include "migration/audit/rewriting/support_files.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::vuetify_sass_variables {

// The file that vue-cli-plugin-vuetify put before every Sass file; empty if there is none.
static std::string_view variables_file(const Context& context) {
  const project::AppLayout& app = context.app().layout();
  if (!app.original_range("vue-cli-plugin-vuetify")) return {};
  for (const std::string_view folder : {"sass", "scss", "styles"}) {
    for (const std::string_view extension : {"sass", "scss"}) {
      const std::string_view path = context.format("{}/src/{}/variables.{}", {app.root, folder, extension});
      if (context.evaluator().modules().files().is_file(path)) return path;
    }
  }
  return {};
}

// As Vue CLI's alias names it.
static std::string_view request_of(std::string_view file, const Context& context) {
  return context.format("@/{}/{}", {file_name(parent_folder(file)), file_name(file)});
}

struct Variables {
  NameMap<Span> declared;
  NameMap<Span> read;  // Before any declaration.
};

static Variables variables_in(std::string_view source, Span span, Arena& arena) {
  Variables found;
  const std::string_view text = source.substr(0, span.end);
  for (std::size_t at = text.find_first_of("$/", span.begin); at < text.size(); at = text.find_first_of("$/", at + 1)) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("/*") || (rest.starts_with("//") && (at == 0 || is_html_space(text[at - 1]))))
      at = std::min(text.find(rest[1] == '*' ? "*/" : "\n", at + 2), text.size());
    const std::string_view name = rest.substr(0, 1 + project::leading_name(rest.substr(1)).size());
    if (rest[0] != '$' || name.size() == 1 || (at > 0 && text[at - 1] == '.') || found.declared.contains(name))
      continue;
    NameMap<Span>& names = trim_start(rest.substr(name.size())).starts_with(':') ? found.declared : found.read;
    if (!names.contains(name)) names.add(arena, name) = span_of(name, source);
  }
  return found;
}

static NameMap<Span> declared_in(std::string_view file, const Context& context) {
  const std::string_view text = context.module_at(file).document->text();
  return variables_in(text, make_span(0, text.size()), context.arena()).declared;
}

static catalogue::Match entry_of(std::string_view table, std::string_view name, const UsedLibrary& library,
                                 const Context& context) {
  const catalogue::Table* const entries = library->tables.find(table);
  return entries != nullptr ? entries->find(name, context.arena()) : catalogue::Match{};
}

// Sass wants `@use` before all else.
static void add_import(const Stylesheet& sheet, std::string_view request, FixDraft& fix, const Context& context) {
  const std::string_view text = sheet.source.substr(0, sheet.span.end);
  const std::size_t use = text.rfind("@use ");
  const bool has_use = use != std::string_view::npos && use >= sheet.span.begin;
  const std::size_t from = has_use ? text.find(sheet.nests_by_indent() ? '\n' : ';', use) : sheet.span.begin;
  const auto at = static_cast<std::uint32_t>(std::min(text.find_first_not_of("; \t\r\n", from), text.size()));
  fix.insert(at, context.format("@import '{}'{}{}{}",
                                {request, sheet.nests_by_indent() ? "" : ";",
                                 contains(context.text(sheet.span), '\r') ? "\r\n" : "\n", indent_at(text, at)}));
}

static void check_reads(const Stylesheet& sheet, const NameMap<Span>& read, std::string_view file,
                        const UsedLibrary& library, Context& context) {
  const std::string_view text = context.text(sheet.span);
  const NameMap<Span> own = declared_in(file, context);
  NameMap<bool> reported;
  for (const auto& [name, span] : read) {
    const bool is_own = own.contains(name);
    if (!is_own && !entry_of("sass-settings", name, library, context)) continue;
    const std::string_view request = is_own ? request_of(file, context) : "vuetify/settings";
    if (reported.contains(request) || contains(text, is_own ? "variables" : "vuetify/")) continue;
    reported.add(context.arena(), request);
    FixDraft& fix = library_fix(context, library).assuming("no file that imports this one gives it another value");
    add_import(sheet, request, fix, context);
    context.report(span, "`{}` is no longer put before every Sass file", {name})
        .advice(context.format("Import `{}`.", {request}))
        .fix(fix);
  }
}

static bool is_passed_on(std::string_view file, const Context& context) {
  return context.evaluator().modules().files().is_file(context.format("{}/vuetify-styles.scss", {parent_folder(file)}));
}

static void check_stylesheet(const Stylesheet& sheet, Context& context) {
  if ((sheet.lang != "sass" && sheet.lang != "scss") || !contains(context.text(sheet.span), '$')) return;
  const std::optional<UsedLibrary> library = used_library("vuetify", context);
  if (!library) return;
  const std::string_view file = variables_file(context);
  const Variables variables = variables_in(sheet.source, sheet.span, context.arena());
  const bool is_the_file = file == context.file();
  if (!is_the_file && !file.empty()) check_reads(sheet, variables.read, file, *library, context);
  if (contains(context.text(sheet.span), "vuetify/styles' with")) return;
  for (const auto& [name, span] : variables.declared) {
    const bool is_global = bool{entry_of("sass-globals", name, *library, context)};
    const bool is_lost = is_global ? !is_the_file || !is_passed_on(file, context)
                                   : is_the_file && entry_of("sass-components", name, *library, context);
    if (!is_lost || (!is_the_file && (library->is_switched || !file.empty()))) continue;
    context.report(span, "`{}` no longer reaches Vuetify's styles", {name})
        .severity(Severity::warning)
        .possible()
        .behaviour("builds Vuetify's styles with it", "keeps Vuetify's own value")
        .once_per_file();
  }
}

// Has Vuetify's main stylesheet, which holds the fonts and the utility classes, built with the project's values.
static void check_import(const Import& import, Context& context) {
  const std::optional<UsedLibrary> library =
      import.request == "vuetify/styles" ? used_library("vuetify", context) : std::nullopt;
  const std::string_view file = library && !library->is_switched ? variables_file(context) : "";
  // Sass cannot configure a module that the variables have loaded already.
  if (file.empty() || is_passed_on(file, context) || contains(context.module_at(file).document->text(), "@import"))
    return;
  Buffer settings(context.arena());
  for (const auto& entry : declared_in(file, context)) {
    const catalogue::Match match = entry_of("sass-globals", entry.name, *library, context);
    if (match && match->advice.empty())
      settings << (settings.empty() ? "  " : ",\n  ") << (match->to.empty() ? entry.name : match->to) << ": variables."
               << entry.name;
  }
  if (settings.empty()) return;
  Draft& draft =
      context.report(import.literal->span, "these styles are built without the variables of {}", {file_name(file)})
          .severity(Severity::warning)
          .behaviour("builds Vuetify's styles with them", "keeps Vuetify's own values");
  FixDraft& fix =
      library_fix(context, *library).assuming("the variables are set without Vuetify's own variables and functions");
  const std::string_view text =
      context.format("@use './{}';\n@use 'vuetify/styles' with (\n{}\n);\n", {file_name(file), settings.view()});
  const std::string_view path =
      add_support_file(context.format("{}/vuetify-styles.scss", {file_name(parent_folder(file))}), text, fix, context);
  if (!path.empty()) draft.fix(fix.replace(inside_quotes(*import.literal), request_of(path, context)));
}

extern constexpr Rule rule{
    .id = "vuetify-sass-variables",
    .severity = Severity::error,
    .summary = "Sass variables no longer reach Vuetify, or every Sass file, by themselves",
    .explanation =
        "vue-cli-plugin-vuetify put `variables.scss` of `src/sass`, `src/scss` or `src/styles`, and Vuetify's own "
        "variables, before every Sass file. The fix imports them where they are read, and passes the fonts, type "
        "sizes and spacing to Vuetify's main stylesheet. The variables of single components are left.",
    .vue2 = "has the variable in every Sass file",
    .vue3 = "does not build",
    .advice =
        "Set it in `@use 'vuetify/settings' with (...)`, under its new name, in the `styles.configFile` of Vuetify's "
        "bundler plugin. Colours go into the theme.",
    .example = {R"vue(<!-- package.json -->
{ "dependencies": { "vue": "2", "vuetify": "2", "vue-cli-plugin-vuetify": "2" } }
<!-- src/sass/variables.scss -->
$gap: 12px;
<!-- src/App.vue -->
<template><p>Late</p></template>
<style lang="scss">p { margin: $gap }</style>)vue",
                R"vue(<!-- src/sass/variables.scss -->
$gap: 12px;
<!-- src/App.vue -->
<template><p>Late</p></template>
<style lang="scss">
@import '@/sass/variables.scss';
p { margin: $gap }
</style>)vue"},
    .on_import = check_import,
    .on_stylesheet = check_stylesheet,
};

}  // namespace vtc::rules::vuetify_sass_variables
