#include "migration/audit/library/report.h"
#include "migration/audit/library/tables.h"
#include "migration/audit/rewriting/script_editor.h"
#include "migration/audit/rewriting/script_helpers.h"
#include "migration/audit/rewriting/support_files.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::element_internal_import {

constexpr std::string_view resize_code = R"js(// Calls a function whenever an element changes its size.
const observersByElement = new WeakMap();

export function addResizeListener(element, listener) {
  const observers = observersByElement.get(element) || new Map();
  if (observers.has(listener)) return;
  // A listener that changes sizes at once would make the browser report a loop.
  const observer = new ResizeObserver(() => requestAnimationFrame(() => observers.has(listener) && listener()));
  observersByElement.set(element, observers.set(listener, observer));
  observer.observe(element);
}

export function removeResizeListener(element, listener) {
  const observers = observersByElement.get(element);
  if (!observers || !observers.has(listener)) return;
  observers.get(listener).disconnect();
  observers.delete(listener);
}
)js";

static bool import_own_resize(const Import& import, FixDraft& fix, const Context& context) {
  ScriptEditor editor(context, fix);
  const std::string_view path =
      add_support_file("resize-listeners.js", in_style_of_file(resize_code, "", editor, context), fix, context);
  if (path.empty()) return false;
  editor.replace(import.literal->span, editor.string(editor.request_for(path)));
  fix.assuming("the users' browsers have ResizeObserver");
  return true;
}

// `import Name from 'element-ui/lib/name'`
static bool import_by_name(const Import& import, std::string_view exported, FixDraft& fix, const Context& context) {
  const auto* const statement = js::as<js::ModuleDeclaration>(import.node);
  if (!js::is(statement, js::Kind::import_declaration) || statement->specifiers.size() != 1) return false;
  const js::Specifier& only = statement->specifiers.front();
  if (only.name != "default" || contains(context.text(statement->span), '{')) return false;
  ScriptEditor editor(context, fix);
  editor.replace(only.span,
                 editor.braces(only.alias == exported ? exported : context.format("{} as {}", {exported, only.alias})));
  editor.replace(import.literal->span, editor.string("element-plus"));
  return true;
}

// That of a component's own module, such as `element-ui/lib/date-picker`; empty for any other request.
static std::string_view component_export(std::string_view request, const UsedLibrary& library, const Context& context) {
  Arena& arena = context.arena();
  const catalogue::Match module = find_in_table(library, "component-modules", request, context);
  if (!module) return {};
  const catalogue::Match renamed =
      library->exports.find(capitalize(arena, camelize(arena, module.captures.front().text)), arena);
  return renamed ? renamed.fill(renamed->to, arena) : "";
}

static void check(const Import& import, Context& context) {
  if (!import.request.starts_with("element-ui/")) return;
  const std::optional<UsedLibrary> library = used_library("element-ui", context);
  if (!library || !is_left_to((*library)->imports.find(import.request, context.arena()), "element-internal-import"))
    return;

  Draft& draft = context.report(import.literal->span, "`{}` is gone from Element Plus", {import.request});
  FixDraft& fix = library_fix(context, *library);
  const catalogue::Match helper = find_in_table(*library, "helper-modules", import.request, context);
  const std::string_view exported = helper ? helper->to : component_export(import.request, *library, context);
  if (!exported.empty()) draft.advice(context.format("Import `{}` from element-plus.", {exported}));
  if (contains(import.request, "/resize-event") ? import_own_resize(import, fix, context)
                                                : !exported.empty() && import_by_name(import, exported, fix, context))
    draft.fix(fix);
}

extern constexpr Rule rule{
    .id = "element-internal-import",
    .severity = Severity::error,
    .summary = "A module inside Element UI is gone",
    .explanation =
        "The fix imports a component, the collapse transition and the directive for clicks outside by name. For the "
        "listeners of an element's size it adds `resize-listeners.js`.",
    .vue2 = "loads the module",
    .vue3 = "does not build",
    .advice =
        "Import a component by name from element-plus. Its internal helpers have no successors: copy what you need.",
    .example = {R"vue(<!-- src/App.vue -->
<template><Tag>New</Tag></template>
<script>
import Tag from 'element-ui/lib/tag'
export default { components: { Tag } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><Tag>New</Tag></template>
<script>
import { ElTag as Tag } from 'element-plus'
export default { components: { Tag } }
</script>)vue"},
    .on_import = check,
};

}  // namespace vtc::rules::element_internal_import
