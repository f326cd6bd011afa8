#include <algorithm>

#include "migration/audit/context.h"

namespace vtc::rules::style_indentation {

static List<std::string_view> lines_of(std::string_view text, Arena& arena) {
  List<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t size = std::min(text.find('\n'), text.size() - 1) + 1;
    lines.push_back(arena, text.substr(0, size));
    text.remove_prefix(size);
  }
  return lines;
}

static std::size_t indent_of(std::string_view line) { return std::min(line.find_first_not_of(" \t"), line.size()); }

static void check(const Stylesheet& sheet, Context& context) {
  if (sheet.block == nullptr || sheet.lang != "sass") return;
  const List<std::string_view> lines = lines_of(context.text(sheet.span), context.arena());
  std::string_view first;
  std::size_t shared = std::string_view::npos;
  for (const std::string_view line : lines) {
    if (trim(line).empty()) continue;
    if (first.empty()) first = line;
    shared = std::min(shared, indent_of(line));
  }
  if (first.empty() || shared == 0) return;

  Buffer text(context.arena());
  for (const std::string_view line : lines) text << line.substr(std::min(shared, indent_of(line)));
  // It is one edit and goes last, since other fixes write lines at the old indentation.
  context.report(context.span_of(trim(first)), "Sass refuses a block whose lines are all indented")
      .fix("Move the lines to the margin")
      .last()
      .replace(sheet.span, text.view());
}

extern constexpr Rule rule{
    .id = "style-indentation",
    .severity = Severity::error,
    .summary = "An indented `<style lang=\"sass\">` no longer compiles",
    .explanation =
        "Vue 2 strips the indentation that all lines of a block share. Vue 3 hands the block to Sass as it is, and the "
        "indented syntax must start at the margin.",
    .vue2 = "strips the shared indentation",
    .vue3 = "does not build",
    .advice = "Start the block's outermost rules at the margin.",
    .example = {R"(<!-- src/App.vue -->
<template><p class="note">Late</p></template>
<style lang="sass">
  .note
    color: red
</style>)",
                R"(<!-- src/App.vue -->
<template><p class="note">Late</p></template>
<style lang="sass">
.note
  color: red
</style>)"},
    .on_stylesheet = check,
};

}  // namespace vtc::rules::style_indentation
