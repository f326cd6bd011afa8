#include "common/js/walk.h"
#include "migration/audit/companions/companions.h"
#include "migration/audit/companions/translate_call.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/script_editor.h"

namespace vtc::rules::i18n_absent_key {

// A store's message is often null until there is one, and not every route has a title.
static bool may_be_absent(const js::Node* key) {
  for (const js::Node* owner = js::owner_of(key); owner != nullptr; owner = js::owner_of(owner)) {
    const std::string_view name = js::name_of(owner).empty() ? js::member_name(owner) : js::name_of(owner);
    if (name == "$store" || name == "meta") return true;
  }
  return false;
}

// `attribute` is null outside an attribute.
static void check_key(const js::Call& call, const Attribute* attribute, Context& context) {
  if (call.arguments.empty() || !translates(call.callee) || !may_be_absent(call.arguments.front())) return;
  if (context.is_on_vue3()) return;
  const Span key = call.arguments.front()->span;
  FixDraft& fix =
      context.report(key, "a key that is null or undefined now throws").possible().fix("Fall back on an empty key");
  const std::string_view empty =
      attribute != nullptr ? string_in(context, *attribute, "") : ScriptEditor(context, fix).string("");
  fix.insert(key.end, context.format(" || {}", {empty}));
}

static void check_call(const js::Call& call, Context& context) { check_key(call, nullptr, context); }

static void check_expression(const Expression& expression, Context& context) {
  if (expression.syntax == nullptr || (!contains(expression.code, "$t") && !contains(expression.code, "i18n"))) return;
  for (js::Walk walk(expression.syntax, context.arena()); const js::Node* node = walk.next();) {
    if (const auto* call = js::as<js::Call>(node)) check_key(*call, expression.attribute, context);
  }
}

extern constexpr Rule rule{
    .id = "i18n-absent-key",
    .severity = Severity::warning,
    .summary = "Translating a key that is null or undefined throws",
    .explanation = "The rule reads the keys that come from the store or from a route's `meta`, which are often absent.",
    .vue2 = "gives an empty text",
    .vue3 = "throws",
    .advice = "Add `|| ''` to the key.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p>{{ $t(page.meta.title) }}</p></template>
<script>export default { data: () => ({ page: { meta: {} } }) }</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><p>{{ $t(page.meta.title || '') }}</p></template>
<script>export default { data: () => ({ page: { meta: {} } }) }</script>)vue"},
    .on_expression = check_expression,
    .on_call = check_call,
};

}  // namespace vtc::rules::i18n_absent_key
