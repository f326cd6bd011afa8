#include <algorithm>

#include "analysis/project/styled_classes.h"
#include "common/js/query.h"
#include "migration/audit/library/report.h"
#include "migration/audit/library/tables.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::library_selector {

// The fix of an icon leaves such a class where it is.
static bool is_set_by_template(std::string_view name, const Context& context) {
  return contains(context.text(context.model().span), name);
}

// What stands around a class in a selector.
struct Surroundings {
  List<std::string_view> companions;  // The classes before it that select the same element.
  bool has_child = false;             // `>` follows.
  bool starts_compound = false;
};

static catalogue::Match change_of(std::string_view name, const Surroundings& around, const UsedLibrary& library,
                                  Arena& arena) {
  List<std::string_view> keys;
  for (const std::string_view companion : around.companions)
    keys.push_back(arena, arena.concat({companion, ".", name}));
  if (around.has_child) keys.push_back(arena, arena.concat({name, ">"}));
  // The `*` of an entry for one class must not reach past that class.
  const auto overreaches = [](const catalogue::Match::Capture& part) {
    return contains(part.text, '.') || contains(part.text, '>');
  };
  for (const std::string_view key : keys) {
    const catalogue::Match match = library->selectors.find(key, arena);
    if (match && std::none_of(match.captures.begin(), match.captures.end(), overreaches)) return match;
  }
  return library->selectors.find(name, arena);
}

// `span` is what names the class or variable. It is the whole name unless a preprocessor puts that together.
static void check_name(std::string_view name, Span span, Context& context, const Surroundings& around = {}) {
  for (const UsedLibrary& library : used_libraries(context)) {
    const catalogue::Match match = change_of(name, around, library, context.arena());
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
    if (contains(successor, ' ') && !around.starts_compound) continue;
    const std::string_view inherited = name.substr(0, name.size() - std::min<std::size_t>(name.size(), span.size()));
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

// `text` is the selector up to a class's dot. `&` stands for the end of the rule around it.
static List<std::string_view> companions_in(std::string_view text, const Selector& selector, Arena& arena) {
  constexpr std::size_t farthest = 200;
  List<std::string_view> names;
  for (const Selector* outer = selector.parent;; outer = nullptr) {
    text = text.substr(text.size() - std::min(text.size(), farthest));
    text = text.substr(text.find_last_of(" \t\r\n>+~,(") + 1);
    for (const Span name : project::classes_in_selector(text, 0, arena)) names.push_back(arena, name.in(text));
    if (!text.starts_with('&') || outer == nullptr || contains(outer->text, ',')) return names;
    text = outer->text;
  }
}

// An entry `a>b` replaces a class together with its child. `after` is the rest of the selector.
static bool check_with_child(std::string_view name, std::string_view after, Context& context) {
  if (!after.starts_with('>')) return false;
  const std::string_view rest = trim_start(after.substr(1));
  const std::size_t dot = rest.starts_with('.') ? 1 : 0;
  const std::string_view child = rest.substr(0, dot + project::leading_name(rest.substr(dot)).size());
  if (child.empty()) return false;
  const std::string_view key = context.arena().concat({name, ">", child});
  for (const UsedLibrary& library : used_libraries(context)) {
    const catalogue::Match match = library->selectors.find(key, context.arena());
    if (!match || !match.captures.empty()) continue;
    check_name(key, {context.span_of(name).begin, context.span_of(child).end}, context);
    return true;
  }
  return false;
}

static void check_selector(const Selector& selector, Context& context) {
  for (const Span name : project::classes_in_selector(selector.text, 0, context.arena())) {
    const std::string_view before = selector.text.substr(0, name.begin - 1);
    const std::string_view after = trim_start(selector.text.substr(name.end));
    if (check_with_child(name.in(selector.text), after, context)) continue;
    const bool has_child =
        after.starts_with('>') && !after.starts_with(">>") && !trim_start(after.substr(1)).starts_with(".v-overlay");
    check_name(name.in(selector.text), context.span_of(name.in(selector.text)), context,
               {companions_in(before, selector, context.arena()), has_child,
                before.empty() || contains(" \t\n,(", before.back())});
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
  for (std::size_t at = text.find('$', sheet.span.begin); at != std::string_view::npos; at = text.find('$', at + 1)) {
    if (at > 0 && text[at - 1] != '\n') continue;
    const std::string_view name = text.substr(at, 1 + project::leading_name(text.substr(at + 1)).size());
    if (trim_start(text.substr(at + name.size())).starts_with(':')) check_name(name, span_of(name, text), context);
  }
}

static void check_stylesheet(const Stylesheet& sheet, Context& context) {
  const List<UsedLibrary> libraries = used_libraries(context);
  if (libraries.empty()) return;
  const List<const Selector*> selectors = context.selectors(sheet);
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
  const List<Span> names = project::classes_in_selector(context.text(text), text.begin, context.arena());
  for (const Span name : names) {
    if (!check_with_child(context.text(name), trim_start(context.text({name.end, text.end})), context))
      check_name(context.text(name), name, context);
  }
  if (names.empty() || names.back().end + 1 != text.end) return;
  for (const UsedLibrary& library : used_libraries(context)) {
    const catalogue::Match match = find_in_table(library, "looked-up", context.text(names.back()), context);
    if (!match || library.is_switched) continue;
    context
        .report(names.back(), "`.{}` has another place or job in {}", {context.text(names.back()), library.successor()})
        .possible()
        .advice(match->advice);
  }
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
