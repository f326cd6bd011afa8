#include "common/js/walk.h"
#include "migration/audit/companions/companions.h"
#include "migration/audit/companions/translate_call.h"

namespace vtc::rules::i18n_list_values {

// Empty unless the item is a property with a number as its key.
static std::string_view index_of(const js::Node* item) {
  const auto* const property = js::as<js::Property>(item);
  const auto* const key = property != nullptr ? js::as<js::Literal>(property->key) : nullptr;
  return key != nullptr && key->value.size() == 1 && is_digit(key->value[0]) ? key->value : "";
}

static void check_call(const js::Call& call, Context& context) {
  const js::Node* const values = call.arguments.size() > 1 ? call.arguments.back() : nullptr;
  const js::Nodes items = js::is(values, js::Kind::object) ? js::items_of(values) : js::Nodes();
  if (items.empty() || index_of(items.front()).empty() || !translates(call.callee)) return;
  Draft& draft = context.report(values->span, "an object no longer fills the numbered placeholders");
  Buffer list(context.arena());
  char next = '0';
  for (const js::Node* item : items) {
    if (index_of(item) != std::string_view(&next, 1)) return;
    list << (next++ == '0' ? "" : ", ") << context.text(js::as<js::Property>(item)->value->span);
  }
  draft.fix("Pass an array").replace(values->span, context.format("[{}]", {list.view()}));
}

static void check_expression(const Expression& expression, Context& context) {
  if (expression.syntax == nullptr || !contains(expression.code, "$t") || !contains(expression.code, '{')) return;
  for (js::Walk walk(expression.syntax, context.arena()); const js::Node* node = walk.next();) {
    if (const auto* call = js::as<js::Call>(node)) check_call(*call, context);
  }
}

extern constexpr Rule rule{
    .id = "i18n-list-values",
    .severity = Severity::warning,
    .summary = "Only an array fills `{0}` and `{1}` in a message",
    .explanation = "vue-i18n 8 also took an object with numbers as its keys.",
    .vue2 = "fills in the values",
    .vue3 = "leaves them out",
    .advice = "Pass the values as an array, or give the placeholders names.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p>{{ $t('terms', { 0: 'rules' }) }}</p></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><p>{{ $t('terms', ['rules']) }}</p></template>)vue"},
    .on_expression = check_expression,
    .on_call = check_call,
};

}  // namespace vtc::rules::i18n_list_values
