#include "common/js/query.h"
#include "common/js/walk.h"
#include "migration/audit/facts/built_ins.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::built_in_by_name {

static Draft& report(Span span, std::string_view name, Context& context) {
  return context.report(span, "`is` no longer finds `{}`", {name});
}

static void check(const Element& element, Context& context) {
  const Attribute* const is = element.is;
  if (is == nullptr) return;
  if (is->is_static() && is_vue2_built_in(is->value)) {
    FixDraft& fix =
        report(is->span, is->value, context).explains_errors_in(element.start_tag).fix("Write the component's own tag");
    rename(context, fix, element, is->value);
    // The group takes the tag that `is` was written on for its own.
    const bool needs_tag = element.renders("transition-group") && element.find("tag") == nullptr;
    needs_tag ? fix.replace(is->span, context.format(R"(tag="{}")", {element.tag})) : fix.remove(*is);
  }
  if (is->value_syntax() == nullptr) return;
  for (js::Walk walk(is->value_syntax(), context.arena()); const js::Node* node = walk.next();) {
    const auto* const comparison = js::as<js::Binary>(node);
    if (comparison != nullptr && !js::is_logical(comparison->op)) walk.skip_children();
    const std::string_view name = js::string_of(node).value_or("");
    if (is_vue2_built_in(name)) report(node->span, name, context);
  }
}

extern constexpr Rule rule{
    .id = "built-in-by-name",
    .severity = Severity::error,
    .summary = "`is` no longer finds <transition>, <transition-group> or <keep-alive> by name",
    .explanation =
        "Vue 3 does not register its own components, so the name is taken for that of an element. Write the tag itself "
        "or, for a choice at run time, import the component from `vue` and bind that.",
    .vue2 = "renders the built-in component",
    .vue3 = "renders an element of that name",
    .advice = "Write the tag itself, or import the component from `vue` and bind that to `is`.",
    .example = {R"(<ol is="transition-group"><li key="1">One</li></ol>)",
                R"(<transition-group tag="ol"><li key="1">One</li></transition-group>)"},
    .on_element = check,
};

}  // namespace vtc::rules::built_in_by_name
