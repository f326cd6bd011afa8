#include <algorithm>

#include "common/js/query.h"
#include "migration/audit/library/prop_value.h"
#include "migration/audit/library/report.h"
#include "migration/audit/library/shapes.h"

namespace vtc::rules::element_date_format {

// Only tokens that Day.js reads otherwise are changed, so a format of Day.js stays as it is.
static std::string_view in_dayjs(std::string_view format, Arena& arena) {
  if (format == "timestamp") return "x";
  Buffer out(arena);
  while (!format.empty()) {
    const char letter = format.front();
    const std::string_view run = format.substr(0, letter == '[' ? format.find(']') : format.find_first_not_of(letter));
    if (letter == 'y' || (letter == 'd' && run.size() <= 2)) {
      out.repeat(to_upper(letter), run.size());
    } else if (letter == 'W') {
      out.repeat('w', run.size());
    } else {
      out << run;
    }
    format.remove_prefix(run.size());
  }
  return out.view();
}

static void check_format(const Attribute& attribute, const UsedLibrary& library, LiteralFinder& finder,
                         Context& context) {
  const auto check_text = [&](std::string_view file, Span span, std::string_view format, bool is_inline) {
    const std::string_view successor = in_dayjs(format, context.arena());
    // `dd` is also the short weekday of Day.js.
    if (successor == format || (library.is_switched && contains(format, 'Y'))) return;
    Draft& draft = context.report(attribute.span, "the format `{}` is `{}` in Element Plus", {format, successor});
    if (!is_inline) draft.caused_by(file, span);
    draft.fix(library_fix(context, library)
                  .assuming(is_inline ? "" : "only date pickers use the format")
                  .replace_in(file, span, successor));
  };
  if (attribute.is_static()) return check_text(context.file(), attribute.value_span, attribute.value, true);
  const Literals literals = finder.find(attribute);
  for (const project::Value& literal : literals.values) {
    if (!js::string_of(literal.node)) continue;
    const Span span = inside_quotes(*literal.node);
    check_text(literal.module->path, span, span.in(literal.module->source),
               literal.module == &context.module() && attribute.span.contains(span));
  }
  if (literals.is_complete) return;
  doubt(context.report(attribute.span, "check that `{}` has the tokens of Day.js", {attribute.target()}), library);
}

// `new Date(...)` for `12:00:00`; empty for any other text.
static std::string_view date_at(std::string_view time, const Context& context) {
  const auto is_part = [](char byte) { return is_digit(byte) || byte == ':'; };
  if (time.size() != 8 || time[2] != ':' || time[5] != ':' || !std::all_of(time.begin(), time.end(), is_part))
    return {};
  const auto number = [time](std::size_t at) { return time[at] == '0' ? time.substr(at + 1, 1) : time.substr(at, 2); };
  return context.format("new Date(2000, 0, 1, {}, {}, {})", {number(0), number(3), number(6)});
}

static void check_default_time(const Attribute& attribute, const UsedLibrary& library, LiteralFinder& finder,
                               Context& context) {
  FixDraft& fix = library_fix(context, library);
  if (const std::string_view date = attribute.is_static() ? date_at(attribute.value, context) : ""; !date.empty()) {
    fix.replace(attribute.span, PropValue::of_code(date).as_attribute(attribute.name, context));
  }
  for (const project::Value& literal : finder.find(attribute).values) {
    const bool is_inline = literal.module == &context.module() && attribute.span.contains(literal.node->span);
    const auto convert = [&](const js::Node* node) {
      const std::string_view date = date_at(js::string_of(node).value_or(""), context);
      if (!date.empty())
        fix.assuming(is_inline ? "" : "only date pickers use the times")
            .replace_in(literal.module->path, node->span, date);
    };
    convert(literal.node);
    for (const js::Node* item : js::items_of(literal.node)) convert(item);
  }
  if (fix.fix().edits.empty()) return;
  context.report(attribute.span, "`{}` takes a Date in Element Plus", {attribute.target()}).fix(fix);
}

static void check(const Template& model, Context& context) {
  if (!used_library("element-ui", context)) return;
  LiteralFinder finder(context, LiteralFinder::Reach::assignments);
  for (const Element* element : model.elements) {
    const std::optional<LibraryTag> tag = audit::library_tag(*element, context);
    if (!tag) continue;
    for (const Attribute& attribute : element->attributes) {
      const catalogue::Match prop = tag->find(tag->entry->props, attribute.target(), context);
      if (!prop || prop->rule != "element-date-format") continue;
      const bool is_time = prop_name(attribute, context.arena()) == "default-time";
      (is_time ? check_default_time : check_format)(attribute, tag->library, finder, context);
    }
  }
}

extern constexpr Rule rule{
    .id = "element-date-format",
    .severity = Severity::error,
    .summary = "Element Plus formats dates with the tokens of Day.js",
    .explanation =
        "`yyyy` is now `YYYY`, `dd` is `DD`, `WW` is `ww`, and the format `timestamp` is `x`. `default-time` takes "
        "dates in place of texts.",
    .vue2 = "shows and stores the date",
    .vue3 = "shows and stores other text, such as yyyy-05-Mo",
    .advice = "Write `YYYY` for `yyyy`, `DD` for `dd`, and `x` for `timestamp`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><el-date-picker v-model="day" format="yyyy/MM/dd" /></template>
<script>export default { data: () => ({ day: new Date(2020, 4, 17) }) }</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><el-date-picker v-model="day" format="YYYY/MM/DD" /></template>
<script>export default { data: () => ({ day: new Date(2020, 4, 17) }) }</script>)vue"},
    .on_template = check,
};

}  // namespace vtc::rules::element_date_format
