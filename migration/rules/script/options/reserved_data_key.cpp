#include <algorithm>

#include "migration/audit/facts/effects.h"
#include "migration/audit/facts/own_members.h"
#include "migration/audit/rewriting/script_editor.h"

namespace vtc::rules::reserved_data_key {

static bool is_reserved(const js::Node* item) {
  const auto* const property = js::as<js::Property>(item);
  return property != nullptr && (js::key_of(*property).starts_with('$') || js::key_of(*property).starts_with('_'));
}

// Takes out the key, or the whole option if it only returns that key.
static void remove_key(const js::Property& key, const Option& option, FixDraft& fix, const Context& context) {
  const js::Node* const object = context.script().scopes().parent(&key);
  const auto* const function = js::as<js::Function>(option.value());
  const auto* const body = js::as<js::Block>(function != nullptr ? function->body : nullptr);
  const bool is_all = js::items_of(object).size() == 1 && function != nullptr &&
                      function->span.contains(object->span) && (body == nullptr || body->statements.size() == 1);
  ScriptEditor(context, fix).remove_item(is_all ? *option.property : key);
}

static void check_key(const js::Property& key, const Option& option, const OwnMembers& members, Context& context) {
  const std::string_view name = js::key_of(key);
  const List<const js::Member*> uses = members.accesses(name);
  if (uses.empty()) return;
  const js::Scopes& scopes = context.script().scopes();
  const bool is_written =
      std::any_of(uses.begin(), uses.end(), [&](const js::Node* use) { return scopes.is_written(use); });
  const bool is_lost = name.starts_with('$');
  if (is_lost ? !is_written : context.is_on_vue3()) return;

  Draft& draft = context
                     .report(key.key->span,
                             is_lost ? "what is assigned to `this.{}` cannot be read back"
                                     : "`this.{}` is now this data, and reactive",
                             {name})
                     .certain_if(option.definition->is_certain);
  if (!is_lost) {
    const bool starts_empty =
        js::is(key.value, js::Kind::null) || js::name_of(key.value) == "undefined" || js::is_boolean(key.value, false);
    draft.severity(Severity::warning)
        .behaviour("keeps it apart from the data, as a plain property that starts out undefined",
                   "reads and writes the data, so an object comes back as a proxy and a change renders again");
    if (starts_empty) draft.possible();
  }
  const bool reads_data = context.mentions("$data") || context.mentions("._data");
  if (reads_data && context.mentions(context.format("data.{}", {name}))) return;
  FixDraft& fix = draft.fix("Leave it a plain property of the instance");
  if (reads_data || !option.definition->is_default_export) fix.assuming("nothing reads it from `$data`");
  if (!is_repeatable(key.value, context.arena())) fix.assuming("its first value need not be made");
  remove_key(key, option, fix, context);
}

static void check(const Option& option, Context& context) {
  if (option.name != "data") return;
  const Value data = data_of(option.definition->options, context);
  const js::Nodes keys = js::items_of(data.node);
  if (data.module != &context.module() || std::none_of(keys.begin(), keys.end(), is_reserved)) return;
  const OwnMembers& members = OwnMembers::of(*option.definition, context);
  for (const js::Node* key : keys) {
    if (is_reserved(key)) check_key(*js::as<js::Property>(key), option, members, context);
  }
}

extern constexpr Rule rule{
    .id = "reserved-data-key",
    .severity = Severity::error,
    .summary = "A key of `data` starts with `$` or `_`",
    .explanation =
        "Vue 2 does not put such a key on the instance, so `this.$_timer` is a plain property that has nothing to do "
        "with the data. Vue 3 writes it to the data, but reads it from there only if it starts with `_`.",
    .vue2 = "keeps the value on the instance",
    .vue3 = "writes it to the data, and reads undefined",
    .advice = "Take the key out of `data`, or give it a name that starts with a letter.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p /></template>
<script>
export default { data: () => ({ $_timer: null }), created() { this.$_timer = 7; log(this.$_timer) } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><p /></template>
<script>
export default { created() { this.$_timer = 7; log(this.$_timer) } }
</script>)vue"},
    .on_option = check,
};

}  // namespace vtc::rules::reserved_data_key
