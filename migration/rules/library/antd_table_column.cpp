#include <algorithm>

#include "common/js/walk.h"
#include "migration/audit/facts/libraries.h"
#include "migration/audit/library/report.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/script_editor.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::antd_table_column {

// Columns often lie in another file than their table, so one is known by its keys.
static bool is_column(const js::Node* object) {
  return js::find_property(object, "dataIndex") != nullptr ||
         (js::find_property(object, "title") != nullptr && js::find_property(object, "customRender") != nullptr) ||
         js::find_property(js::property_value(object, "scopedSlots"), "customRender") != nullptr;
}

static void check_slots(const js::Node& column, const UsedLibrary& library, Context& context) {
  const js::Property* const scoped = js::find_property(&column, "scopedSlots");
  if (scoped == nullptr) return;
  Draft& draft = context.report(scoped->key->span, "a column names its slots in `slots`, no longer in `scopedSlots`")
                     .behaviour("renders the slot in the cell", "shows the bare value");
  const js::Node* const plain = js::property_value(&column, "slots");
  FixDraft& fix = library_fix(context, library).assuming("no code of the project reads the column's `scopedSlots`");
  if (plain == nullptr && !scoped->shorthand) {
    draft.fix(fix.replace(scoped->key->span, "slots"));
  } else if (js::is(plain, js::Kind::object) && js::is(scoped->value, js::Kind::object)) {
    ScriptEditor editor(context, fix);
    Buffer entries(context.arena());
    for (const js::Node* entry : js::items_of(scoped->value))
      entries << (entries.empty() ? "" : ", ") << editor.pattern_of(entry->span);
    editor.append_item(*plain, entries.view());
    editor.remove_item(*scoped);
    draft.fix(fix);
  }
}

constexpr std::string_view keys[] = {"text", "record", "index"};

static void check_render(const js::Node& column, const UsedLibrary& library, Context& context) {
  const js::Node* const given = js::property_value(&column, "customRender");
  const Value value = context.script().evaluate(given);
  const auto* const render = js::as<js::Function>(value.node);
  if (render == nullptr || render->parameters.empty()) return;
  const bool is_single = render->parameters.size() == 1;
  if (is_single && (library.is_switched || js::is(render->parameters.front(), js::Kind::object_pattern))) return;
  Draft& draft = context
                     .report(js::find_property(&column, "customRender")->key->span,
                             "`customRender` gets one object, not three arguments")
                     .behaviour("passes the text, the record and the index", "passes them in one object")
                     .advice("Take `{ text, record, index }` as its one parameter.");
  if (render != js::without_casts(given) || render->parameters.size() > std::size(keys)) return;
  Buffer list(context.arena());
  for (std::size_t index = 0; index < render->parameters.size(); ++index) {
    const js::Node* const parameter = render->parameters[index];
    const js::Declaration* const name = context.script().scopes().declaration_of(parameter);
    if (name == nullptr || context.text(parameter->span) != name->name) return;
    if (name->references.empty()) continue;
    list << (list.empty() ? "" : ", ") << keys[index];
    if (name->name != keys[index]) list << ": " << name->name;
  }
  FixDraft& fix = library_fix(context, library);
  ScriptEditor editor(context, fix);
  editor.replace_parameters(*render, list.empty() ? "" : editor.braces(list.view()));
  draft.fix(fix);
}

static void check_path(const js::Node& column, const UsedLibrary& library, Context& context) {
  const js::Node* const index = js::property_value(&column, "dataIndex");
  std::string_view path = js::string_of(index).value_or("");
  if (!contains(path, '.') || library.is_switched) return;
  FixDraft& fix = library_fix(context, library).assuming("no code of the project reads the column's `dataIndex`");
  const ScriptEditor editor(context, fix);
  Buffer keys(context.arena());
  for (std::size_t dot = 0; dot != std::string_view::npos; path.remove_prefix(dot + 1)) {
    dot = path.find('.');
    keys << (keys.empty() ? "" : ", ") << editor.string(path.substr(0, dot));
  }
  context.report(index->span, "a path in `dataIndex` is now a list of keys")
      .behaviour("follows the path", "looks for one key with dots in it")
      .fix(fix.replace(index->span, context.format("[{}]", {keys.view()})));
}

// `column.customRender(total)`, as a table's wrapper has it for a line of sums.
static void check_call(const js::Call& call, Context& context) {
  if (call.arguments.empty() || js::is(call.arguments.front(), js::Kind::object) ||
      js::is(call.arguments.front(), js::Kind::spread))
    return;
  const std::optional<UsedLibrary> library = used_library("ant-design-vue", context);
  if (!library || library->is_switched) return;
  Draft& draft = context.report(call.callee->span, "a column's `customRender` now takes one object")
                     .behaviour("passes the text, the record and the index", "passes what it takes for that object")
                     .advice("Pass `{ text, record, index }`.");
  if (call.arguments.size() > std::size(keys)) return;
  Buffer entries(context.arena());
  for (std::size_t index = 0; index < call.arguments.size(); ++index) {
    const std::string_view code = as_argument(context, *call.arguments[index]);
    entries << (index == 0 ? "({ " : ", ") << keys[index];
    if (code != keys[index]) entries << ": " << code;
  }
  draft.fix(library_fix(context, *library)
                .assuming("the function is that of a table's column, and takes one object by now")
                .replace({call.callee->span.end, call.span.end},
                         context.format(call.in_optional_chain ? "?.{} })" : "{} })", {entries.view()})));
}

// As in `column.scopedSlots`, where the columns now have `slots`.
static void check_read(const js::Member& access, Context& context) {
  if (access.computed || !js::name_of(access.object).starts_with("col")) return;
  const std::optional<UsedLibrary> library = used_library("ant-design-vue", context);
  if (!library) return;
  context.report(access.property->span, "a column names its slots in `slots` now")
      .possible()
      .fix(library_fix(context, *library)
               .assuming("this is a table's column, whose `slots` may also name its title")
               .replace(access.property->span, "slots"));
}

static void check_expression(const Expression& expression, Context& context) {
  if (!contains(expression.code, "customRender") && !contains(expression.code, ".scopedSlots")) return;
  for (js::Walk walk(expression.syntax, context.arena()); const js::Node* node = walk.next();) {
    if (node->kind == js::Kind::call) check_call(*js::as<js::Call>(node), context);
    if (node->kind == js::Kind::member) check_read(*js::as<js::Member>(node), context);
  }
}

static void check(const Script& script, Context& context) {
  const std::optional<UsedLibrary> library = used_library("ant-design-vue", context);
  if (!library) return;
  for (const js::Node* node : script.scopes().nodes()) {
    if (node->kind != js::Kind::object || !is_column(node)) continue;
    check_slots(*node, *library, context);
    check_render(*node, *library, context);
    check_path(*node, *library, context);
  }
}

extern constexpr Rule rule{
    .id = "antd-table-column",
    .severity = Severity::error,
    .summary = "The columns of Ant Design Vue's table have another shape",
    .explanation =
        "`scopedSlots` is gone, and `slots` names them all. `customRender` gets `{ text, record, index }`, and a path "
        "in `dataIndex` is a list. The new release prefers one `bodyCell` slot, but still reads `slots`.",
    .vue2 = "renders the cell",
    .vue3 = "renders something else",
    .advice = "Name the slot in `slots: { customRender }`, or render the cell in the table's `bodyCell` slot.",
    .example = {R"vue(<!-- src/App.vue -->
<template><a-table :columns="columns" :data-source="[{ key: 1, price: 9 }]" /></template>
<script>
export default { data: () => ({ columns: [{ dataIndex: 'price', customRender: (price) => `${price} EUR` }] }) }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><a-table :columns="columns" :data-source="[{ key: 1, price: 9 }]" /></template>
<script>
export default { data: () => ({ columns: [{ dataIndex: 'price', customRender: ({ text }) => `${text} EUR` }] }) }
</script>)vue"},
    .on_expression = check_expression,
    .on_script = check,
    .on_method_call = {check_call, {"customRender"}},
    .on_named_member = {check_read, {"scopedSlots"}},
};

}  // namespace vtc::rules::antd_table_column
