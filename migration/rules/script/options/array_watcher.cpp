#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/facts/watched_values.h"
#include "migration/audit/rewriting/script_editor.h"

namespace vtc::rules::array_watcher {

// Null if there is nothing to report.
static Draft* report(Span span, std::string_view path, const js::Node* handler, const Definition& definition,
                     const OwnMembers& members, Context& context) {
  const ChangeInPlace change = change_in_place(path, handler, definition, members, context);
  if (change == ChangeInPlace::none) return nullptr;
  return &context.report(span, "this watcher no longer runs when `{}` gains or loses an item", {path})
              .certain_if(change == ChangeInPlace::seen && definition.is_certain)
              .severity(change == ChangeInPlace::conceivable ? Severity::info : Severity::warning);
}

static FixDraft& watch_items(Draft& draft) {
  return draft.fix("Watch one level deep")
      .vue3_only()
      .assuming("the handler may also run when an item is assigned, which Vue 2 did not notice");
}

// `watcher` is a function, a method's name, or an object with options.
static void deepen(const js::Node& watcher, Draft& draft, const Context& context) {
  ScriptEditor editor(context, watch_items(draft));
  if (watcher.kind == js::Kind::object) return editor.append_item(watcher, "deep: 1");
  const auto* const property = js::as<js::Property>(context.script().scopes().parent(&watcher));
  const bool is_method = property != nullptr && property->role == js::PropertyRole::method;
  const bool is_whole = is_method || (property != nullptr && property->shorthand);
  const std::string_view handler =
      !is_method ? context.format("handler: {}", {editor.pattern_of(watcher.span)})
                 : context.format(js::as<js::Function>(&watcher)->is_async ? "async handler{}" : "handler{}",
                                  {editor.pattern_of({property->key->span.end, property->span.end})});
  const std::string_view options = editor.block({context.arena(), {handler, "deep: 1"}});
  editor.replace(is_whole ? property->span : watcher.span,
                 is_whole ? context.format("{}: {}", {context.text(property->key->span), options}) : options);
}

static void check_watcher(const project::Entry& entry, const js::Node* watcher, const Definition& definition,
                          const OwnMembers& members, Context& context) {
  const Value value = context.script().evaluate(watcher);
  const bool has_options = js::is(value.node, js::Kind::object);
  if (js::find_property(value.node, "deep") != nullptr) return;
  const js::Node* handler = has_options ? js::property_value(value.node, "handler") : value.node;
  if (const auto method = js::string_of(handler))
    handler = js::property_value(js::property_value(definition.options.node, "methods"), *method);
  Draft* const draft = report(entry.property->key->span, entry.name, handler, definition, members, context);
  if (draft != nullptr && !entry.property->computed && (!has_options || value.node == watcher))
    deepen(*watcher, *draft, context);
}

// `this.$watch('rows', ...)` or `this.$watch(() => this.rows, ...)`.
static void check_call(const js::Call* call, const Definition& definition, const OwnMembers& members,
                       Context& context) {
  if (!has_arguments(call, 2) && !has_arguments(call, 3)) return;
  const js::Node* const last = call->arguments.back();
  const bool has_options = call->arguments.size() == 3 || last->kind == js::Kind::object;
  if (has_options && (last->kind != js::Kind::object || js::find_property(last, "deep") != nullptr)) return;
  const js::Node* const read = context.evaluator().returned(context.script().at(call->arguments[0])).node;
  const std::string_view getter = members.member_at_start(read) == js::member_name(read) ? js::member_name(read) : "";
  Draft* const draft = report(call->arguments[0]->span, js::string_of(call->arguments[0]).value_or(getter),
                              call->arguments[1], definition, members, context);
  if (draft == nullptr) return;
  ScriptEditor editor(context, watch_items(*draft));
  editor.append_item(has_options ? *last : *call, has_options ? "deep: 1" : editor.braces("deep: 1"));
}

static void check(const Definition& definition, Context& context) {
  const Value table = option_of(definition.options, "watch", context);
  if ((table.node == nullptr && !contains(context.text(definition.node->span), "$watch")) || context.is_on_vue3())
    return;
  const OwnMembers& members = OwnMembers::of(definition, context);
  for (const project::Entry& entry : context.evaluator().entries(table).items) {
    if (entry.property == nullptr || entry.value.module != &context.module()) continue;
    if (!js::is(entry.value.node, js::Kind::array)) {
      check_watcher(entry, entry.value.node, definition, members, context);
      continue;
    }
    for (const js::Node* watcher : js::items_of(entry.value.node)) {
      if (watcher != nullptr && watcher->kind != js::Kind::spread)
        check_watcher(entry, watcher, definition, members, context);
    }
  }
  for (const js::Member* access : members.accesses("$watch"))
    check_call(call_of(access, context.script().scopes()), definition, members, context);
}

extern constexpr Rule rule{
    .id = "array-watcher",
    .severity = Severity::warning,
    .summary = "A watcher no longer runs when its array is changed in place",
    .explanation =
        "On Vue 2 `push`, `splice` and their like run the watchers of an array, and `$set` and `$delete` those of an "
        "object. On Vue 3 only a new value does. `deep: 1`, from Vue 3.5, watches the items but not what is inside "
        "them.",
    .vue2 = "runs the handler",
    .vue3 = "runs it only when the whole value is replaced",
    .advice = "Give the watcher `deep: 1`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p /></template>
<script>
export default {
  data: () => ({ basket: [] }),
  watch: { basket() { log('saved') } },
  mounted() { this.basket.push('pear') },
}
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><p /></template>
<script>
export default {
  data: () => ({ basket: [] }),
  watch: { basket: { handler() { log('saved') }, deep: 1 } },
  mounted() { this.basket.push('pear') },
}
</script>)vue"},
    .on_definition = check,
};

}  // namespace vtc::rules::array_watcher
