#include <algorithm>

#include "analysis/project/styled_classes.h"
#include "migration/audit/facts/style_declarations.h"
#include "migration/audit/library/report.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::element_theme {

constexpr std::string_view old_variables = "element-ui/packages/theme-chalk/src/common/var";

// Element Plus derives these from each colour when it is built. Every `\t` is a level of indent.
constexpr std::string_view shades = R"(	@each $name, $color in (COLORS) {
		--el-color-#{$name}: #{$color};
		--el-color-#{$name}-dark-2: #{mix(#000, $color, 20%)};
		@each $level in 3, 5, 7, 8, 9 {
			--el-color-#{$name}-light-#{$level}: #{mix(#fff, $color, $level * 10%)};
		}
	}
)";

static bool imports_theme(const StyleStatement& statement) {
  return statement.name == "@import" && !contains(statement.value, old_variables) &&
         (contains(statement.value, "element-ui/packages/theme-chalk/src/") ||
          contains(statement.value, "element-plus/dist/index.css") ||
          contains(statement.value, "element-plus/theme-chalk/"));
}

class ThemeSheet {
 public:
  ThemeSheet(const Stylesheet& sheet, const UsedLibrary& library, Context& context)
      : library_(library), context_(context), arena_(context.arena()), text_(context.text(sheet.span)) {
    for (const StyleStatement& statement : statements_in(sheet, sheet.span, arena_)) {
      if (statement.name.starts_with("$--")) {
        declared_.at(arena_, statement.name) = statement;
        if (theme_import_) overridden_too_late_.at(arena_, statement.name) = true;
      }
      if (imports_theme(statement)) theme_import_ = statement.span;
      if (statement.name == "@import" && contains(statement.value, old_variables)) variables_import_ = statement.span;
    }
    for (std::size_t at = text_.find("$--"); at != std::string_view::npos; at = text_.find("$--", at + 1)) {
      const std::string_view name = text_.substr(at, 1 + project::leading_name(text_.substr(at + 1)).size());
      if (!trim_start(text_.substr(at + name.size())).starts_with(':')) read_.at(arena_, name) = context.span_of(name);
    }
  }

  // The project's styles read variables that the old theme declared.
  void check_reads() {
    const auto* const lost = std::find_if(read_.begin(), read_.end(), [&](const auto& variable) {
      return !declared_.contains(variable.name) && table("theme-defaults").find(variable.name, arena_);
    });
    const bool needs_defaults = variables_import_ || (theme_import_ && lost != read_.end());
    if (needs_defaults) declare_defaults(variables_import_ ? *variables_import_ : lost->value);
    for (const auto& [name, span] : read_) {
      if (declared_.contains(name) || table("theme-defaults").find(name, arena_)) continue;
      if (!variables_import_ && !theme_import_ && !context_.mentions(defaults_comment)) continue;
      context_.report(span, "Element Plus does not declare `{}`", {name})
          .severity(Severity::error)
          .possible()
          .advice("Declare it, with the value that it has in `common/var.scss` of Element UI's theme.");
    }
  }

  // The project declares variables that the old theme read.
  void check_settings() {
    if (!theme_import_ && context_.mentions(defaults_comment)) return;
    NameMap<List<std::string_view>> lines_by_selector;
    List<std::string_view> colors;
    FixDraft& fix = library_fix(context_, library_);
    Span first;
    for (const auto& [name, statement] : declared_) {
      const catalogue::Match match = table("theme").find(name, arena_);
      const std::string_view target = match ? match.fill(match->to, arena_) : "";
      const std::string_view property = target.substr(target.find(' ') + 1);
      if (overridden_too_late_.contains(name) || (match && match->drops) || is_passed_on(name)) continue;
      if (!match || !theme_import_) {
        report_by_hand(statement, property);
        continue;
      }
      if (first.empty()) first = context_.span_of(statement.name);
      List<std::string_view>& lines = lines_by_selector.at(arena_, target.substr(0, target.find(' ')));
      if (match.captures.size() == 1 && match.captures.front().placeholder == "{accent}") {
        add_color(match.captures.front().text, name, colors);
      } else {
        lines.push_back(arena_, arena_.concat({"\t", property, ": #{", name, "};\n"}));
      }
    }
    if (first.empty()) return;
    const Span last_byte{theme_import_->end - 1, theme_import_->end};
    fix.replace(last_byte, arena_.concat({context_.text(last_byte), rules_for(lines_by_selector, colors)}));
    context_.report(first, "Element Plus takes its theme from CSS variables").fix(fix);
  }

 private:
  static constexpr std::string_view defaults_comment = "// What Element UI's theme declared.";

  const catalogue::Table& table(std::string_view name) const {
    static constexpr catalogue::Table none;
    const catalogue::Table* const found = library_->tables.find(name);
    return found != nullptr ? *found : none;
  }

  bool is_passed_on(std::string_view name) const { return contains(text_, "--el-") && read_.contains(name); }

  void add_color(std::string_view accent, std::string_view name, List<std::string_view>& colors) const {
    colors.push_back(arena_, context_.format("{}: {}", {accent, name}));
    // Messages and notifications have a colour of their own for errors.
    if (accent == "danger") colors.push_back(arena_, context_.format("error: {}", {name}));
  }

  void report_by_hand(const StyleStatement& variable, std::string_view property) {
    Draft& draft = context_.report(context_.span_of(variable.name), "Element Plus does not read `{}`", {variable.name});
    if (!property.empty()) draft.advice(context_.format("Set `{}` to it, after the theme is loaded.", {property}));
    doubt(draft, library_).once_per_file();
  }

  std::string_view rules_for(const NameMap<List<std::string_view>>& lines_by_selector,
                             const List<std::string_view>& colors) const {
    Buffer rules(arena_);
    for (const auto& [selector, lines] : lines_by_selector) {
      rules << "\n\n" << selector << " {\n";
      if (selector == ":root" && !colors.empty()) {
        rules << shades.substr(0, shades.find("COLORS"));
        for (const std::string_view& color : colors) rules << (&color == colors.begin() ? "" : ", ") << color;
        rules << shades.substr(shades.find(") {"));
      }
      for (const std::string_view line : lines) rules << line;
      rules << '}';
    }
    Buffer indented(arena_);
    for (const char byte : rules.view())
      byte == '\t' ? indented << context_.document().layout().indent.value_or("  ") : indented << byte;
    return indented.view();
  }

  void declare_defaults(Span place) {
    Buffer lines(arena_);
    lines << defaults_comment;
    for (const auto& [name, change] : table("theme-defaults"))
      lines << '\n' << name << ": " << change->to << " !default;";
    FixDraft& fix = library_fix(context_, library_);
    if (variables_import_) {
      fix.replace(*variables_import_, lines.view());
    } else {
      const Span last_byte{theme_import_->end - 1, theme_import_->end};
      fix.replace(last_byte, arena_.concat({context_.text(last_byte), "\n\n", lines.view()}));
    }
    context_.report(place, "Element Plus has none of Element UI's Sass variables")
        .severity(Severity::error)
        .behaviour("declares them", "does not build")
        .fix(fix.assuming("other files read only the theme's common colours and sizes"));
  }

  const UsedLibrary& library_;
  Context& context_;
  Arena& arena_;
  std::string_view text_;
  NameMap<StyleStatement> declared_;
  NameMap<bool> overridden_too_late_;  // After the import, which therefore never saw them.
  NameMap<Span> read_;
  std::optional<Span> theme_import_;  // The last.
  std::optional<Span> variables_import_;
};

static void check_stylesheet(const Stylesheet& sheet, Context& context) {
  if (!context.mentions("$--") && !context.mentions(old_variables)) return;
  const std::optional<UsedLibrary> library = used_library("element-ui", context);
  if (!library) return;
  if (sheet.nests_by_indent()) {
    const std::string_view text = context.text(sheet.span);
    const std::size_t start = std::min(text.find("$--"), text.find(old_variables));
    if (start != std::string_view::npos)
      doubt(context.report(context.span_of(text.substr(start, 3)), "Element Plus has other Sass variables"), *library);
    return;
  }
  ThemeSheet theme(sheet, *library, context);
  theme.check_reads();
  theme.check_settings();
}

// A colour picker commonly fetches the built theme, and replaces the colours in its text.
static void check_script(const Script& script, Context& context) {
  if (!context.mentions("/element-ui") || !context.mentions("theme-chalk")) return;
  const std::optional<UsedLibrary> library = used_library("element-ui", context);
  if (!library) return;
  for (const js::Node* node : script.scopes().nodes()) {
    const bool is_text = js::is(node, js::Kind::string) || js::is(node, js::Kind::template_literal);
    const std::string_view text = is_text ? context.text(node->span) : "";
    if (!contains(text, "//") || !contains(text, "/element-ui") || !contains(text, "theme-chalk")) continue;
    context.report(node->span, "this address is that of Element UI's theme")
        .behaviour("loads the theme", "loads styles for other markup, or none")
        .advice(
            "Set `--el-color-primary` and its shades (`-light-3`, `-5`, `-7`, `-8`, `-9` and `-dark-2`) on "
            "`document.documentElement.style`, and fetch nothing.");
  }
}

extern constexpr Rule rule{
    .id = "element-theme",
    .severity = Severity::error,
    .summary = "Element Plus takes its theme from CSS variables",
    .explanation =
        "Element UI read Sass variables such as `$--color-primary`. The fix keeps them, and sets the CSS variables "
        "from "
        "them below the import of the theme. Where styles read the old theme's variables, it declares the common ones.",
    .vue2 = "has the project's colours",
    .vue3 = "has the default colours",
    .advice = "Set the component's CSS variable, such as `--el-color-primary`, after the theme is loaded.",
    .example = {R"vue(<!-- src/App.vue -->
<template><el-button>Go</el-button></template>
<style lang="scss">
$--button-font-weight: 700;
@import "~element-ui/packages/theme-chalk/src/button";
</style>)vue",
                R"vue(<!-- src/App.vue -->
<template><el-button>Go</el-button></template>
<style lang="scss">
$--button-font-weight: 700;
@import "~element-plus/theme-chalk/el-button.css";
.el-button { --el-button-font-weight: #{$--button-font-weight}; }
</style>)vue"},
    .on_script = check_script,
    .on_stylesheet = check_stylesheet,
};

}  // namespace vtc::rules::element_theme
