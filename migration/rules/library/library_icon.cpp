#include "common/js/query.h"
#include "common/js/walk.h"
#include "migration/audit/library/component_imports.h"
#include "migration/audit/library/icon_classes.h"
#include "migration/audit/library/icon_uses.h"
#include "migration/audit/library/prop_value.h"
#include "migration/audit/library/report.h"
#include "migration/audit/rewriting/script_editor.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::library_icon {

static Draft& report_icon(const IconUse::Icon& icon, Span span, const UsedLibrary& library, Context& context) {
  const std::string_view component = export_of(icon, context.arena());
  return context.report(span, "the icon `{}` is the component `{}` in {}", {icon.name, component, library.successor()})
      .advice(context.format("Import `{}` from {}. Render it in <{}>, or pass it in place of the name.",
                             {component, library->icons.package, library->icons.tag}));
}

static void report_uses(const List<IconUse>& uses, ComponentUse kind, const UsedLibrary& library, Context& context) {
  if (uses.empty()) return;
  NameMap<std::string_view> names;
  for (const IconUse& use : uses) {
    for (const IconUse::Icon& icon : use.icons) {
      const std::string_view exported = export_of(icon, context.arena());
      names.at(context.arena(), exported) = context.format("{}Icon", {exported});
    }
  }
  FixDraft& shared = library_fix(context, library);
  const bool is_imported = import_components(library->icons.package, names, kind, shared, context);
  const FixTeam team(shared, uses.front().attribute->value_span.begin, context);
  for (const IconUse& use : uses) {
    Draft& draft = report_icon(use.icons.front(), use.attribute->span, library, context);
    if (!is_imported) continue;
    FixDraft& fix = team.next_fix();
    rewrite_icon_use(use, names, library, fix, context);
    draft.fix(fix);
  }
}

// Finds the names in any strings, where they are keys of `:class` or lie in a script.
static void check_string(const js::Node& node, const UsedLibrary& library, IconClasses& classes, Context& context) {
  const auto* const pieces = js::as<js::TemplateLiteral>(&node);
  const std::string_view text = pieces != nullptr ? pieces->texts.front() : js::string_of(&node).value_or("");
  if (!contains(text, library->icons.tag)) return;
  const std::string_view prefix = context.format("{}-", {library->icons.tag});
  const std::size_t start = text.find(prefix);
  if (start == std::string_view::npos || (start > 0 && text[start - 1] != ' ' && text[start - 1] != '"')) return;
  const std::string_view name = text.substr(start, text.find_first_of(" \"'", start) - start);
  const catalogue::Match match = library->icons.names.find(name, context.arena());
  if ((!match && (name != prefix || library.is_switched)) || classes.are_drawn()) return;
  Draft& draft = match ? report_icon({node.span, name, match}, node.span, library, context)
                       : context.report(node.span, "{} has no classes for icons", {library.successor()});
  // Code for the successor may keep the old names as keys of its own.
  if (library.is_switched) {
    doubt(draft, library);
  } else {
    classes.offer_to(draft);
  }
}

// A prop that took the class of any icon font now takes a component, or the name of one.
static bool takes_other_font(const Attribute& attribute, const UsedLibrary& library, const Context& context) {
  if (attribute.target().empty() || (attribute.is_static() && trim(attribute.value).empty())) return false;
  const std::optional<LibraryTag> tag = audit::library_tag(*attribute.element, context);
  const catalogue::Match prop = tag ? tag->find(tag->entry->props, attribute.target(), context) : catalogue::Match{};
  if (!prop || !prop->takes_icon || tag->library.library != library.library) return false;
  return attribute.is_static() ? context.find_tag(attribute.value).registration == nullptr
                               : attribute.expression != nullptr && !contains(attribute.value, "Icon");
}

// Gives the component the method that makes a node of a class.
static bool add_font_method(FixDraft& fix, const Context& context) {
  if (context.document().blocks() == nullptr || &context.model() != &context.document().markup()) return false;
  if (context.own_summary().member("fontIcon") != nullptr) return true;
  if (context.document().scripts().setup() != nullptr) return false;
  ScriptEditor editor(context, fix);
  NameMap<std::string_view> names;
  names.at(context.arena(), "h") = "h";
  if (!editor.import_names("vue", names)) return false;
  List<std::string_view> methods;
  methods.push_back(context.arena(),
                    context.format("fontIcon: (name) => name && {}({}, {})",
                                   {*names.find("h"), editor.string("i"), editor.braces("class: name")}));
  return editor.add_to_option("methods", methods);
}

static void report_other_fonts(const List<const Attribute*>& props, const UsedLibrary& library, IconClasses& classes,
                               Context& context) {
  if (props.empty()) return;
  FixDraft& shared = library_fix(context, library);
  const bool has_method = !library.is_switched && add_font_method(shared, context);
  const FixTeam team(shared, props.front()->span.begin, context);
  for (const Attribute* prop : props) {
    Draft& draft = context.report(prop->span, "`{}` of <{}> takes a component in {}, not a class",
                                  {prop->target(), prop->element->tag, library.successor()});
    if (!prop->is_static() || library.is_switched) doubt(draft, library);
    // A bound value may be a class of the library's own font, which something has to draw.
    if (!has_method || (!prop->is_static() && !classes.are_drawn())) continue;
    const PropValue node =
        PropValue::of_code(context.format("fontIcon({})", {PropValue::of(*prop, context).as_code(context)}));
    draft.fix(team.next_fix().replace(prop->span, node.as_attribute(prop->target(), context)))
        .assuming("the prop gets the class of an icon font")
        .last();
  }
}

static void check_template(const Template& model, Context& context) {
  for (const UsedLibrary& library : used_libraries(context)) {
    if (library->icons.names.empty()) continue;
    IconClasses classes(library, context);
    List<IconUse> tags;
    List<IconUse> values;
    List<const Attribute*> other_fonts;
    for (const Element* element : model.elements) {
      bool is_taken = false;  // An element shows one icon.
      for (const Attribute& attribute : element->attributes) {
        if (library->attributes.find(attribute.target(), context.arena())) continue;
        const IconUse use = icon_use_of(attribute, library, context);
        const bool is_tag = attribute.is_static() && (use.is_class() || attribute.name == "name");
        if (use.is_fixable && !use.icons.empty() && !std::exchange(is_taken, true)) {
          (is_tag ? tags : values).push_back(context.arena(), use);
        } else if (!use.icons.empty()) {
          if (!classes.are_drawn()) classes.offer_to(report_icon(use.icons.front(), attribute.span, library, context));
        } else if (!use.is_settled) {
          if (takes_other_font(attribute, library, context)) other_fonts.push_back(context.arena(), &attribute);
          for (js::Walk walk(attribute.value_syntax(), context.arena()); const js::Node* node = walk.next();)
            check_string(*node, library, classes, context);
        }
      }
    }
    report_uses(tags, ComponentUse::tag, library, context);
    report_uses(values, ComponentUse::value, library, context);
    report_other_fonts(other_fonts, library, classes, context);
  }
}

static void check_script(const Script& script, Context& context) {
  for (const UsedLibrary& library : used_libraries(context)) {
    if (library->icons.names.empty() || !context.mentions(library->icons.tag)) continue;
    IconClasses classes(library, context);
    for (const js::Node* node :
         script.scopes().nodes_of<js::Kind::string, js::Kind::template_literal, js::Kind::type_cast>()) {
      // library-service knows what becomes of a spinner, and a template is read as one.
      const auto* const property = js::as<js::Property>(script.scopes().parent(node));
      const std::string_view key = property != nullptr ? js::key_of(*property) : "";
      if (key != "spinner" && key != "template") check_string(*node, library, classes, context);
    }
  }
}

extern constexpr Rule rule{
    .id = "library-icon",
    .severity = Severity::error,
    .summary = "A UI library's icon font gave way to components",
    .explanation =
        "The fix imports each icon that a template names in a class or a prop, and registers it or makes it a computed "
        "value. A class that the project's styles select stays beside the component. For a name that is in a "
        "script or is put together, it adds a module that draws each of the old classes with its new icon. A prop that "
        "gets the class of another font now gets a node with that class.",
    .vue2 = "draws the icon",
    .vue3 = "draws nothing",
    .advice = "Pass an icon's component, or render the icon of another font in the component's slot.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p><i class="el-icon-edit" /></p></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><p><el-icon><EditIcon /></el-icon></p></template>
<script>
import { Edit as EditIcon } from '@element-plus/icons-vue'
export default { components: { EditIcon } }
</script>)vue"},
    .on_template = check_template,
    .on_script = check_script,
};

}  // namespace vtc::rules::library_icon
