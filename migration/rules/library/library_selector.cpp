#include "analysis/project/styled_classes.h"
#include "common/js/query.h"
#include "migration/audit/library/report.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::library_selector {

// The fix of an icon leaves such a class where it is.
static bool is_set_by_template(std::string_view name, const Context& context) {
  return contains(context.text(context.model().span), name);
}

// `span` is what names the class or variable. It is the whole name unless a preprocessor puts that together.
static void check_name(std::string_view name, Span span, Context& context) {
  for (const UsedLibrary& library : used_libraries(context)) {
    const catalogue::Match match = library->selectors.find(name, context.arena());
    if (!match && library->icons.names.find(name, context.arena()) && !is_set_by_template(name, context)) {
      Draft& draft = context.report(span, "no icon of {} has the class `{}`, unless the project sets it",
                                    {library.successor(), name});
      doubt(draft, library).advice(context.format("Select `.{}`.", {library->icons.tag})).once_per_file();
    }
    if (!match || match->is_silent()) continue;
    const std::string_view successor = match.fill(match->to, context.arena());
    const std::string_view subject =
        context.format(name.starts_with('$') ? "the variable `{}`" : "the class `{}`", {name});
    Draft& draft = report_change(context, library, *match.change, span,
                                 change_message(context, library, *match.change, subject, successor));
    if (successor.empty())
      draft.grouped_by(context.format("{} {}", {match->advice.empty() ? match->check : match->advice, context.file()}));
    if (successor.empty() || !may_fix(library, *match.change)) continue;
    const std::string_view inherited = name.substr(0, name.size() - span.size());
    if (successor.starts_with(inherited))
      draft.fix(
          library_fix(context, library).assuming(match->assuming).replace(span, successor.substr(inherited.size())));
  }
}

// The class that `&-suffix` continues; empty unless that is spelled out.
static std::string_view continued_class(const Selector& selector, Arena& arena) {
  if (selector.parent == nullptr || contains(selector.parent->text, ',')) return {};
  const List<Span> outer = project::classes_in_selector(selector.parent->text, 0, arena);
  return !outer.empty() && outer.back().end == selector.parent->text.size() ? outer.back().in(selector.parent->text)
                                                                            : "";
}

// `a.b` says what `b` is on an element that also has `a`.
static bool is_listed(std::string_view pair, const Context& context) {
  for (const UsedLibrary& library : pair.empty() ? List<UsedLibrary>() : used_libraries(context)) {
    const catalogue::Match match = library->selectors.find(pair, context.arena());
    if (match && match.captures.empty()) return true;
  }
  return false;
}

static void check_selector(const Selector& selector, Context& context) {
  Span previous;
  for (const Span name : project::classes_in_selector(selector.text, selector.span.begin, context.arena())) {
    const std::string_view pair = previous.end + 1 == name.begin ? context.text({previous.begin, name.end}) : "";
    check_name(is_listed(pair, context) ? pair : context.text(name), name, context);
    previous = name;
  }
  if (!selector.text.starts_with("&-") && !selector.text.starts_with("&_")) return;
  const std::string_view start = continued_class(selector, context.arena());
  const std::string_view suffix = project::leading_name(selector.text.substr(1));
  for (const UsedLibrary& library : used_libraries(context)) {
    if (start.empty() || library->selectors.find(start, context.arena())) return;
  }
  check_name(context.arena().concat({start, suffix}), context.span_of(suffix), context);
}

// Variables that are declared at the start of a line.
static void check_variables(const Stylesheet& sheet, Context& context) {
  const std::string_view text = sheet.source.substr(0, sheet.span.end);
  for (std::size_t at = text.find("\n$", sheet.span.begin); at != std::string_view::npos;
       at = text.find("\n$", at + 1)) {
    const std::string_view name = text.substr(at + 1, 1 + project::leading_name(text.substr(at + 2)).size());
    if (trim_start(text.substr(at + 1 + name.size())).starts_with(':')) check_name(name, span_of(name, text), context);
  }
}

static void check_stylesheet(const Stylesheet& sheet, Context& context) {
  const List<UsedLibrary> libraries = used_libraries(context);
  if (libraries.empty()) return;
  const List<const Selector*> selectors = read_selectors(sheet, context.arena());
  if (!project::is_generated(sheet)) {
    for (const Selector* selector : selectors) check_selector(*selector, context);
    return check_variables(sheet, context);
  }
  for (const Selector* selector : selectors) {
    for (const Span name : project::classes_in_selector(selector->text, selector->span.begin, context.arena())) {
      const catalogue::Match match = libraries.front()->selectors.find(context.text(name), context.arena());
      if (!match || !match->ends_name()) continue;
      context.report(name, "this generated stylesheet is for {}", {libraries.front()->old_release.title})
          .advice(context.format("Generate it anew for {}.", {libraries.front().successor()}));
      return;
    }
  }
}

static void check_call(const js::Call& call, Context& context) {
  const std::string_view method = js::member_name(call.callee);
  if (!method.starts_with("querySelector") && method != "closest" && method != "matches") return;
  if (call.arguments.empty() || !js::string_of(call.arguments.front())) return;
  const Span text = call.arguments.front()->span;
  for (const Span name : project::classes_in_selector(context.text(text), text.begin, context.arena()))
    check_name(context.text(name), name, context);
}

extern constexpr Rule rule{
    .id = "library-selector",
    .severity = Severity::warning,
    .summary = "A selector names a class that a UI library no longer has",
    .explanation =
        "The rule reads the project's styles, its Sass variables, and the selectors that scripts look elements up by.",
    .vue2 = "selects the library's element",
    .vue3 = "selects nothing",
    .advice = "Look at what the successor renders there, and select that.",
    .example = {R"vue(<!-- src/App.vue -->
<template><el-alert title="Late" /></template>
<style>.el-alert__closebtn { color: red }</style>)vue",
                R"vue(<!-- src/App.vue -->
<template><el-alert title="Late" /></template>
<style>.el-alert__close-btn { color: red }</style>)vue"},
    .on_call = check_call,
    .on_stylesheet = check_stylesheet,
};

}  // namespace vtc::rules::library_selector
