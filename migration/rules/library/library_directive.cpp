#include "analysis/project/project.h"
#include "migration/audit/library/prop_value.h"
#include "migration/audit/library/report.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::library_directive {

// A directive of the library, or an attribute that one reads, on any element.
static void check_attribute(const Attribute& attribute, Context& context) {
  for (const UsedLibrary& library : used_libraries(context)) {
    const bool is_directive = attribute.directive == Directive::custom;
    const std::string_view name =
        is_directive ? context.format("v-{}", {attribute.directive_name}) : attribute.target();
    catalogue::Match match = library->attributes.find(name, context.arena());
    if (!match || (is_directive && context.project().find_directive(context.file(), context.own_summary(),
                                                                    attribute.directive_name, context.arena())))
      continue;
    if (!match->values.empty()) match = match->values.find(constant_of(attribute).value_or(""), context.arena());
    if (!match || match->is_silent()) continue;

    const bool is_value = library->attributes.find(name, context.arena()).change != match.change;
    const std::string_view successor = match.fill(match->to, context.arena());
    const std::string_view subject = context.format("`{}`", {is_value ? context.text(attribute.span) : name});
    Draft& draft = report_change(context, library, *match.change, attribute.span,
                                 change_message(context, library, *match.change, subject, successor));
    if (!may_fix(library, *match.change)) continue;
    const std::size_t begin = attribute.name_span.begin + attribute.name.find(name);
    const Span old = is_value ? attribute.value_span : make_span(begin, begin + name.size());
    if (match->drops) draft.fix(library_fix(context, library).assuming(match->assuming).remove(attribute));
    if (!successor.empty() && (attribute.is_static() || !is_value))
      draft.fix(library_fix(context, library).assuming(match->assuming).replace(old, successor));
  }
}

// What decides whether and how often the component is there goes along.
static FixDraft& move_to_wrapper(const Attribute& directive, std::string_view wrapper, FixDraft& fix,
                                 const Context& context) {
  const Element& element = *directive.element;
  const std::string_view name = wrapper.substr(1, wrapper.size() - 2);
  Buffer opening(context.arena());
  opening << '<' << name;
  for (const Attribute* moved : {element.branch, element.loop, element.key, &directive})
    opening << take_attribute(context, fix, moved);
  return wrap(context, fix, element, element, (opening << '>').view(), context.format("</{}>", {name}));
}

// Any directive on one of the library's components.
static void check_component(const Attribute& attribute, Context& context) {
  if (attribute.directive != Directive::custom && attribute.directive != Directive::show) return;
  const std::optional<LibraryTag> tag = audit::library_tag(*attribute.element, context);
  const std::string_view name = context.format("v-{}", {attribute.directive_name});
  const catalogue::Match match = tag ? tag->find(tag->entry->directives, name, context) : catalogue::Match{};
  if (!match || match->is_silent()) return;
  const Element& element = *tag->element;
  const std::string_view message =
      context.format("`{}` has no effect on <{}> in {}", {name, element.tag, tag->library.successor()});
  Draft& draft = report_change(context, tag->library, *match.change, attribute.name_span, message);
  const bool is_placed = element.branch != nullptr || element.loop != nullptr;
  if (match->to.empty() || (match->to == "v-if" && is_placed) || !may_fix(tag->library, *match.change)) return;
  if (match->to.starts_with('<')) {
    if (element.picks_slot()) return;
    draft.fix(move_to_wrapper(attribute, match->to, library_fix(context, *tag).assuming(match->assuming), context));
    return;
  }
  // A prop in its place is a flag, and takes no value of the directive's.
  const Span old = match->to.starts_with("v-") ? attribute.name_span : attribute.span;
  draft.fix(library_fix(context, *tag).assuming(match->assuming).replace(old, match->to));
}

static void check(const Attribute& attribute, Context& context) {
  check_attribute(attribute, context);
  check_component(attribute, context);
}

extern constexpr Rule rule{
    .id = "library-directive",
    .severity = Severity::error,
    .summary = "A UI library's directive has changed, or its component no longer takes directives",
    .explanation =
        "Vue 3 applies a directive to a component only if that has one root element. Some of the successors' "
        "components "
        "have several, or teleport theirs, so `v-show` or a directive that checks permissions does nothing on them.",
    .vue2 = "applies the directive",
    .vue3 = "ignores it",
    .advice = "Put the directive on an element around the component.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p><el-date-picker v-show="false" /></p></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><p><el-date-picker v-if="false" /></p></template>)vue"},
    .on_attribute = check,
};

}  // namespace vtc::rules::library_directive
