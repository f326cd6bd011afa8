#include <algorithm>

#include "common/base/paths.h"
#include "migration/audit/facts/libraries.h"
#include "migration/audit/facts/style_imports.h"
#include "migration/audit/library/packages.h"
#include "migration/audit/library/report.h"
#include "migration/audit/rewriting/lines.h"
#include "migration/audit/rewriting/support_files.h"

namespace vtc::rules::antd_less_variables {

constexpr std::string_view variables_file = "antd-variables.less";

static catalogue::Match entry_of(std::string_view table, std::string_view name, const UsedLibrary& library,
                                 Arena& arena) {
  const catalogue::Table* const entries = library->tables.find(table);
  return entries != nullptr ? entries->find(name, arena) : catalogue::Match{};
}

// Empty if the catalogue lacks it. `red-6` is the sixth shade of a palette.
static std::string_view value_of(std::string_view name, const UsedLibrary& library, Arena& arena) {
  if (const catalogue::Match match = entry_of("less", name, library, arena)) return match.fill(match->to, arena);
  const std::size_t dash = name.rfind('-');
  const catalogue::Match palette = entry_of("palettes", name.substr(0, dash), library, arena);
  std::string_view shades = palette && dash != std::string_view::npos ? palette->to : "";
  constexpr std::size_t shade_length = 7;
  for (int step = 1; !shades.empty(); ++step, shades = trim_start(shades.substr(shade_length))) {
    if (name.substr(dash + 1) == (Buffer(arena) << step).view()) return shades.substr(0, shade_length);
  }
  return {};
}

// Of the variables that the application mentions, and of those that their values do.
static std::string_view declarations(const UsedLibrary& library, const Context& context) {
  Arena& arena = context.arena();
  List<std::string_view> names;
  NameMap<std::string_view> values;
  const auto add = [&](std::string_view name) {
    const std::string_view value = values.contains(name) ? "" : value_of(name, library, arena);
    if (!value.empty()) values.at(arena, names.push_back(arena, name)) = value;
  };
  for (const auto& variable : context.app().less_variables()) add(variable.name);
  // The list grows on the way.
  for (std::size_t next = 0; next < names.size();) {
    const std::string_view value = *values.find(names[next++]);
    if (contains(value, '@')) add(project::leading_name(value.substr(value.find('@') + 1)));
  }
  std::sort(names.begin(), names.end());
  Buffer text(arena);
  for (const std::string_view name : names) text << '@' << name << ": " << *values.find(name) << ";\n";
  return text.view();
}

// Empty if the file cannot be added.
static std::string_view add_variables(std::string_view text, FixDraft& fix, const Context& context) {
  constexpr std::string_view comment =
      "// The variables of Ant Design Vue 1 that the styles use. They no longer change the library's components.\n";
  const std::string_view path = add_support_file(variables_file, context.arena().concat({comment, text}), fix, context);
  if (path.empty()) return path;
  const std::string request = relative_path(parent_folder(context.file()), path);
  fix.assuming("the styles use none of the library's mixins, and no shade that follows a changed colour");
  return context.arena().concat({request.starts_with("../") ? "" : "./", request});
}

static void check_import(const StyleImport& import, const UsedLibrary& library, Context& context) {
  const std::string_view request = context.text(import.request);
  const catalogue::Match match = library->imports.find(request, context.arena());
  // That one gives way to the library's reset, and the variables are imported after it.
  const bool is_whole_theme =
      (match ? match->to : request) == "ant-design-vue/dist/reset.css" && (!match || !match->assuming.empty());
  if (!is_whole_theme && (!match || match->rule != "antd-less-variables")) return;
  const std::string_view text = declarations(library, context);
  if (is_whole_theme && (text.empty() || library.is_switched || context.mentions(variables_file))) return;
  Draft& draft = context.report(import.request, "{} has no Less variables", {library.successor()});
  FixDraft& fix = library_fix(context, library);
  const std::string_view successor = add_variables(text, fix, context);
  if (successor.empty()) return;
  if (!is_whole_theme) {
    draft.fix(fix.replace(import.quoted, successor));
  } else if (import.has_semicolon()) {
    const std::string_view quote = context.text({import.quoted.end, import.quoted.end + 1});
    const std::string_view line_break = line_break_before(context, import.statement);
    draft.fix(fix.insert(
        import.statement.end,
        context.format("{}@import {}{}{};", {line_break.empty() ? "\n" : line_break, quote, successor, quote})));
  }
}

static void check_stylesheet(const Stylesheet& sheet, Context& context) {
  const std::optional<UsedLibrary> library =
      sheet.lang == "less" ? used_library("ant-design-vue", context) : std::nullopt;
  if (!library) return;
  for (const StyleImport& import : style_imports(sheet, context.arena())) check_import(import, *library, context);
  const NameMap<bool>& declared = context.app().less_variables();
  for (const project::LessVariable& variable : project::less_variables(sheet, context.arena())) {
    const catalogue::Match match = entry_of("less", variable.name, *library, context.arena());
    const bool* const is_declared = declared.find(variable.name);
    if (!match || !match->to.empty() || is_declared == nullptr || *is_declared) continue;
    context.report(context.span_of(variable.name), "no file declares `@{}`, which was the library's", {variable.name})
        .possible()
        .advice(match->advice)
        .grouped_by(variable.name);
  }
}

extern constexpr Rule rule{
    .id = "antd-less-variables",
    .severity = Severity::error,
    .summary = "Ant Design Vue has no Less variables",
    .explanation =
        "The fix adds `antd-variables.less`, with the old values of the variables that the application's styles use, "
        "and imports it in place of the library's theme.",
    .vue2 = "compiles the styles with the library's variables",
    .vue3 = "does not build",
    .advice = "Declare the variables that you use, and set the library's theme in `theme` of <a-config-provider>.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p>Due</p></template>
<style lang="less">
@import '~ant-design-vue/es/style/themes/default.less';
p { color: @error-color; }
</style>)vue",
                R"vue(<!-- src/App.vue -->
<template><p>Due</p></template>
<style lang="less">
@error-color: #f5222d;
p { color: @error-color; }
</style>)vue"},
    .on_stylesheet = check_stylesheet,
};

}  // namespace vtc::rules::antd_less_variables
