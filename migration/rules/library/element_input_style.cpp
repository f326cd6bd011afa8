#include <algorithm>

#include "analysis/project/styled_classes.h"
#include "analysis/source/layout.h"
#include "migration/audit/facts/selector_parts.h"
#include "migration/audit/facts/style_declarations.h"
#include "migration/audit/library/class_names.h"
#include "migration/audit/library/report.h"
#include "migration/audit/rewriting/lines.h"

namespace vtc::rules::element_input_style {

constexpr std::string_view inner_class = ".el-input__inner";

// One alternative of a selector whose subject is the <input> of one of Element's fields.
struct Field {
  std::string_view alternative;
  std::string_view subject;  // `input` or the class, with any state, as a view into the alternative.
  std::string_view state;    // Empty, `:hover` or `:focus`.
  bool is_select = false;

  std::string_view for_wrapper(const Context& context) const {
    const std::size_t begin = std::size_t(subject.data() - alternative.data());
    const std::string_view focus = is_select ? ".is-focused" : ".is-focus";
    return context.arena().concat({alternative.substr(0, begin),
                                   is_select ? ".el-select__wrapper" : ".el-input__wrapper",
                                   state == ":focus" ? focus : state, alternative.substr(begin + subject.size())});
  }
};

// The classes of what stands above the subject, nearest first.
static List<std::string_view> classes_above(std::string_view start, const Selector& selector, Arena& arena) {
  constexpr int deepest = 8;
  List<std::string_view> classes;
  const Selector* outer = &selector;
  for (int depth = 0; outer != nullptr && depth < deepest; outer = outer->parent, ++depth) {
    const std::string_view text = depth == 0 ? start : outer->text;
    const List<Span> names = project::classes_in_selector(text, 0, arena);
    for (std::size_t index = names.size(); index-- > 0;) classes.push_back(arena, names[index].in(text));
  }
  return classes;
}

class FieldFinder {
 public:
  explicit FieldFinder(const Context& context) : arena_(context.arena()) {
    for (const Element* element : context.model().elements) {
      const Attribute* const names = element->find("class");
      if (names == nullptr || !names->is_static()) continue;
      for (const Span name : classes_in(names->value_span, context))
        tags_by_class_.at(arena_, context.text(name)) = element;
    }
  }

  std::optional<Field> find(std::string_view alternative, const Selector& selector) const {
    // The subject may end the argument of `:deep()`.
    std::string_view rest =
        alternative.ends_with(')') ? trim_end(alternative.substr(0, alternative.size() - 1)) : alternative;
    Field field{alternative};
    for (const std::string_view state : {":hover", ":focus"}) {
      if (rest.ends_with(state)) field.state = state;
    }
    const std::size_t end = rest.size();
    rest.remove_suffix(field.state.size());
    const bool is_class = rest.ends_with(inner_class);
    if (!is_class && !rest.ends_with("input")) return std::nullopt;
    rest.remove_suffix(is_class ? inner_class.size() : std::string_view("input").size());
    if (!rest.empty() && !is_html_space(rest.back()) && !contains(">(/", rest.back())) return std::nullopt;
    if (alternative.ends_with(')') && !contains(rest, "deep(")) return std::nullopt;
    field.subject = alternative.substr(rest.size(), end - rest.size());

    const List<std::string_view> above = classes_above(rest, selector, arena_);
    field.is_select = std::any_of(above.begin(), above.end(), [&](auto name) { return stands_for(name, "el-select"); });
    const bool is_in_field = field.is_select || (!above.empty() && stands_for(above.front(), "el-input"));
    return is_class || is_in_field ? std::optional(field) : std::nullopt;
  }

 private:
  bool stands_for(std::string_view name, std::string_view tag) const {
    const Element* const* const element = tags_by_class_.find(name);
    return name == tag || (element != nullptr && (*element)->renders(tag));
  }

  Arena& arena_;
  NameMap<const Element*> tags_by_class_;
};

static bool draws_box(const StyleStatement& declaration) {
  return declaration.name.starts_with("background") || declaration.name.starts_with("border") ||
         declaration.name.starts_with("padding") || declaration.name == "box-shadow";
}

// The wrapper draws its border as a shadow, and a field's height no longer includes its padding.
static List<std::string_view> wrapper_lines(const List<StyleStatement>& moved, const Field& field,
                                            const Context& context) {
  const auto has = [&](std::string_view name) {
    return std::any_of(moved.begin(), moved.end(), [&](const StyleStatement& one) { return one.name == name; });
  };
  const bool has_own_border = has("border") || has("border-style") || has("border-width");
  List<std::string_view> lines;
  for (const StyleStatement& declaration : moved) {
    const bool is_outline = declaration.name == "border-color" && !has_own_border && !has("box-shadow");
    lines.push_back(context.arena(), is_outline ? context.format("box-shadow: inset 0 0 0 1px {};", {declaration.value})
                                                : context.format("{}: {};", {declaration.name, declaration.value}));
  }
  if (has_own_border && !has("box-shadow")) lines.push_back(context.arena(), "box-shadow: none;");
  if (has("padding")) lines.push_back(context.arena(), "padding-block: 1px;");
  // It fills a field that the project has made a block, as the <input> did.
  if (!field.is_select && field.state.empty()) lines.push_back(context.arena(), "display: flex;");
  return lines;
}

static void rewrite(const Selector& selector, const List<Field>& fields, const List<StyleStatement>& moved,
                    bool takes_all, FixDraft& fix, const Context& context) {
  const std::string_view file = context.document().text();
  const bool has_lines = starts_line(file, selector.span.begin) && starts_line(file, moved.front().span.begin);
  const auto gap_at = [&](std::uint32_t offset) {
    return has_lines ? context.arena().concat({"\n", indent_at(file, offset)}) : " ";
  };
  Buffer rule(context.arena());
  for (const Field& field : fields) rule << (rule.empty() ? "" : ", ") << field.for_wrapper(context);
  rule << " {";
  for (const std::string_view line : wrapper_lines(moved, fields.front(), context))
    rule << gap_at(moved.front().span.begin) << line;
  rule << gap_at(selector.span.begin) << '}';

  const Span closing{selector.body.end, selector.body.end + 1};
  if (takes_all) {
    fix.replace({selector.span.begin, closing.end}, rule.view());
    return;
  }
  for (const StyleStatement& declaration : moved) fix.remove(with_its_line(context, declaration.span));
  fix.replace(closing, context.arena().concat({"}", has_lines ? "\n" : "", gap_at(selector.span.begin), rule.view()}));
}

static void check_rule(const Selector& selector, const FieldFinder& finder, const UsedLibrary& library,
                       Context& context) {
  Arena& arena = context.arena();
  const List<std::string_view> alternatives = alternatives_of(selector, arena);
  List<Field> fields;
  for (const std::string_view alternative : alternatives) {
    if (const std::optional<Field> field = finder.find(alternative, selector)) fields.push_back(arena, *field);
  }
  if (fields.empty()) return;
  const bool is_select = std::all_of(fields.begin(), fields.end(), [](const Field& field) { return field.is_select; });
  const bool has_braces = context.source().substr(selector.body.end).starts_with('}');
  const List<StyleStatement> declarations = statements_in(*selector.sheet, selector.body, arena);
  List<StyleStatement> moved;
  for (const StyleStatement& declaration : declarations) {
    // A select has no such <input> any more.
    if (is_select ? is_letter(declaration.name.front()) : draws_box(declaration)) moved.push_back(arena, declaration);
  }
  if (moved.empty() && has_braces) return;

  Draft& draft = context.report(context.span_of(fields.front().subject), "Element Plus draws this field's box on `{}`",
                                {is_select ? ".el-select__wrapper" : ".el-input__wrapper"});
  if (library.is_switched || !has_braces || fields.size() < alternatives.size()) {
    doubt(draft, library);
    return;
  }
  const std::string_view body = context.text(selector.body);
  const bool takes_all = moved.size() == declarations.size() && !contains(body, '{') && !contains(body, '/');
  FixDraft& fix = library_fix(context, library).assuming("the box may also go around the field's icons");
  rewrite(selector, fields, moved, takes_all, fix, context);
  draft.fix(fix);
}

static void check(const Stylesheet& sheet, Context& context) {
  if (!context.mentions("el-input") && !context.mentions("el-select")) return;
  const std::optional<UsedLibrary> library = used_library("element-ui", context);
  if (!library || project::is_generated(sheet)) return;
  const FieldFinder finder(context);
  for (const Selector* selector : context.selectors(sheet)) {
    if (contains(selector->text, "input")) check_rule(*selector, finder, *library, context);
  }
}

extern constexpr Rule rule{
    .id = "element-input-style",
    .severity = Severity::warning,
    .summary = "A field of Element Plus has its border and background on a wrapper",
    .explanation =
        "Element UI drew them on the <input>, which has the class `el-input__inner`. The fix moves the background, "
        "border and padding to a rule for the wrapper. A select has a wrapper of its own, which takes the whole rule.",
    .vue2 = "styles the field",
    .vue3 = "styles a box inside the field, or nothing",
    .advice = "Move the background, border and padding to the wrapper. Its own border is an inset `box-shadow`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><el-input /></template>
<style>.el-input__inner { background: black; color: white }</style>)vue",
                R"vue(<!-- src/App.vue -->
<template><el-input /></template>
<style>.el-input__inner { color: white } .el-input__wrapper { background: black }</style>)vue"},
    .on_stylesheet = check,
};

}  // namespace vtc::rules::element_input_style
