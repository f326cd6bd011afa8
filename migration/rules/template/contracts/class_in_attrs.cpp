#include "common/js/query.h"
#include "migration/audit/facts/child.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::class_in_attrs {

static bool root_loses_class(const project::Component& component) {
  return component.keeps_attrs.exists() && !component.markup.spreads_attrs_on_root &&
         !component.markup.places_class_itself;
}

// It keeps its attributes and reads them in a way that was not followed.
static bool may_place_attrs_itself(const project::Component& component) {
  return component.reads_attrs && !component.markup.spreads_attrs_below_root;
}

// No place if `class` and `style` end up where they did.
static project::Location cause_of(const project::Component& component) {
  const project::Markup& markup = component.markup;
  if (!markup.is_known || component.is_functional || component.has_prop("class")) return {};
  if (markup.passes_class_below_root) return {component.file, markup.attrs_spread};
  return root_loses_class(component) ? component.keeps_attrs : project::Location{};
}

static Draft& report_move(Span span, const project::Component& component, std::string_view ending, Context& context) {
  const bool goes_below = component.markup.passes_class_below_root;
  const std::string_view outcome = !goes_below                   ? "no longer reach the root"
                                   : root_loses_class(component) ? "land here in place of the root"
                                                                 : "land here as well as on the root";
  const project::Location cause = cause_of(component);
  return context.report(span, "a caller's `class` and `style` {}{}", {outcome, ending})
      .severity(context.is_on_vue3() ? Severity::info : Severity::warning)
      .behaviour("puts them on the root", goes_below ? "passes them on with `$attrs`" : "drops them")
      .caused_by(cause.file, cause.span);
}

static bool bind_from_attrs(const Element& root, std::string_view name, FixDraft& fix, const Context& context) {
  for (const Attribute& attribute : root.attributes) {
    if (attribute.is_static() || !attribute.sets(name)) continue;
    if (attribute.value_syntax() == nullptr) return false;
    surround_code(fix, attribute, "[", context.format(", $attrs.{}]", {name}));
    return true;
  }
  add_attribute(context, fix, root, context.format(":{}=\"$attrs.{}\"", {name, name}));
  return true;
}

static bool give_root(const Element& root, FixDraft& fix, const Context& context) {
  if (root.is_slot_outlet()) return false;
  // On Vue 2, `:class` and `:style` keep out those of an object.
  if (root.find_spread(Directive::bind) != nullptr) fix.vue3_only();
  if (root.find("class") != nullptr || root.find("style") != nullptr || root.find_spread(Directive::bind) != nullptr) {
    return bind_from_attrs(root, "class", fix, context) && bind_from_attrs(root, "style", fix, context);
  }
  // `:class` alone would leave an empty attribute where a caller passes none.
  add_attribute(context, fix, root, "v-bind=\"{ class: $attrs.class, style: $attrs.style }\"");
  return true;
}

static void keep_class_out(const Attribute& spread, FixDraft& fix) {
  const js::Nodes items = js::items_of(spread.value_syntax());
  if (items.empty()) {
    surround_code(fix, spread, "{ ...", ", class: undefined, style: undefined }");
    return;
  }
  if (js::find_property(spread.value_syntax(), "class") != nullptr) return;
  const bool sets_style = js::find_property(spread.value_syntax(), "style") != nullptr;
  fix.insert(items.back()->span.end, sets_style ? ", class: undefined" : ", class: undefined, style: undefined");
}

static void check_component(const Template& model, Context& context) {
  const project::Component& component = context.component();
  const project::Location cause = cause_of(component);
  if (!cause.exists() || cause.file != context.file()) return;
  Draft& draft = report_move(cause.span, component, ": check whether any passes them", context).possible();
  const project::Callers& callers = context.callers(component);
  if (!callers.all.empty() && !callers.pass_class) draft.severity(Severity::info);

  FixDraft fix(&context.arena(), context.file(), "Keep `class` and `style` on the root");
  // A functional component that was just converted looks the same, and never took a class.
  if (!callers.pass_class && !component.markup.spreads_attrs_below_root)
    fix.assuming("a caller's class belongs on the root");
  if (may_place_attrs_itself(component)) fix.assuming("the script does not hand them on with `$attrs`");
  for (const Element* element : model.elements) {
    const Attribute* const spread = element->find_spread(Directive::bind);
    if (!element->is_rendered_root()) {
      if (spread != nullptr && spread->spreads_instance_member("$attrs")) keep_class_out(*spread, fix);
    } else if (root_loses_class(component) && !give_root(*element, fix, context)) {
      return;
    }
  }
  draft.fix(fix);
}

static void check_caller(const Element& element, Context& context) {
  const Attribute* const passed = element.find("class") != nullptr ? element.find("class") : element.find("style");
  const std::optional<Child> child = passed != nullptr ? child_of(element, context) : std::nullopt;
  if (!child || child->component == nullptr || !cause_of(*child->component).exists()) return;
  const bool is_certain = !child->is_guess && !may_place_attrs_itself(*child->component);
  report_move(passed->span, *child->component, is_certain ? "" : ": check where they end up", context)
      .certain_if(is_certain);
}

extern constexpr Rule rule{
    .id = "class-in-attrs",
    .severity = Severity::warning,
    .summary = "$attrs now holds class and style",
    .explanation =
        "Vue 2 always puts a caller's `class` and `style` on the component's root. On Vue 3 they are attributes like "
        "any other: `v-bind=\"$attrs\"` passes them on, and `inheritAttrs: false` keeps them from the root.",
    .vue2 = "puts them on the root",
    .vue3 = "passes them on with `$attrs`",
    .advice = "Bind `$attrs.class` and `$attrs.style` on the root, and leave the two out where `$attrs` is passed on.",
    .example = {R"vue(<!-- App.vue -->
<template><TextField class="wide" /></template>
<script>
import TextField from './TextField.vue'
export default { components: { TextField } }
</script>
<!-- TextField.vue -->
<template><label><input v-bind="$attrs"></label></template>
<script>export default { inheritAttrs: false }</script>)vue",
                R"vue(<!-- App.vue -->
<template><TextField class="wide" /></template>
<script>
import TextField from './TextField.vue'
export default { components: { TextField } }
</script>
<!-- TextField.vue -->
<template><label :class="$attrs.class"><input v-bind="{ ...$attrs, class: undefined }"></label></template>
<script>export default { inheritAttrs: false }</script>)vue"},
    .on_template = check_component,
    .on_element = check_caller,
};

}  // namespace vtc::rules::class_in_attrs
