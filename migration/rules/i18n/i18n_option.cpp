#include "migration/audit/companions/companions.h"

namespace vtc::rules::i18n_option {

static void check_options(const js::Node* options, Context& context) {
  for (const project::Entry& entry : context.evaluator().entries(context.script().at(options)).items) {
    if (entry.property == nullptr || entry.value.module == nullptr) continue;
    const Span key = entry.property->key->span;
    const auto report = [&](std::string_view message) -> Draft& {
      return context.report(options->span, message, {entry.name}).caused_by(entry.value.module->path, key);
    };
    if (entry.name == "dateTimeFormats") {
      report("`{}` is now `datetimeFormats`")
          .fix("Rename it")
          .vue3_only()
          .replace_in(entry.value.module->path, key,
                      entry.property->shorthand ? "datetimeFormats: dateTimeFormats" : "datetimeFormats");
    } else if (entry.name == "formatter") {
      report("`{}` is ignored")
          .advice("Write the messages in vue-i18n's own syntax, or give `createI18n` a `messageCompiler`.");
    } else if (entry.name == "preserveDirectiveContent") {
      Draft& draft = report("`{}` is ignored, as `v-t` always keeps its text").severity(Severity::info);
      ScriptEditor(context, *entry.value.module, draft.fix("Remove it").vue3_only()).remove_item(*entry.property);
    }
  }
}

static void check_creation(const js::Call& call, Context& context) {
  const bool is_candidate = call.kind == js::Kind::new_expression || js::name_of(call.callee).ends_with("I18n") ||
                            js::member_name(call.callee) == vue_i18n.factory;
  if (is_candidate && !call.arguments.empty() && is_creation(context.script().at(&call), vue_i18n, context.evaluator()))
    check_options(call.arguments.front(), context);
}

static void check_component(const Option& option, Context& context) {
  if (option.name == "i18n" && js::is(option.value(), js::Kind::object)) check_options(option.value(), context);
}

static void check_member(const js::Member& access, Context& context) {
  if (companion_api(access.object, vue_i18n, context) == "") {
    context.report(access.span, "vue-i18n has no prototype to change")
        .severity(Severity::error)
        .behaviour("changes every i18n object", "does not build")
        .advice(
            "In place of `getChoiceIndex`, give `createI18n` the option `pluralizationRules`, with a function for each "
            "locale.");
  } else if (js::member_name(&access) == "getChoiceIndex" && js::member_name(access.object) != "prototype" &&
             context.script().scopes().is_written(&access)) {
    context.report(access.property->span, "`getChoiceIndex` is never called")
        .advice("Give `createI18n` the option `pluralizationRules`, with a function for each locale.");
  } else if (js::member_name(&access) == "version" && js::name_of(access.object) == vue_i18n.global) {
    context.report(access.span, "the version is now the export `VERSION`").advice("Import `VERSION` from `vue-i18n`.");
  } else if (js::member_name(&access) == "availabilities" && companion_api(access.object, vue_i18n, context) == "") {
    context.report(access.span, "`availabilities` is gone")
        .advice("Remove the test: every browser that runs Vue 3 has `Intl`.");
  }
}

extern constexpr Rule rule{
    .id = "i18n-option",
    .severity = Severity::error,
    .summary = "An option or a static member of vue-i18n is renamed or gone",
    .explanation =
        "`dateTimeFormats` is now `datetimeFormats`, and `version` is the export `VERSION`. `formatter`, "
        "`preserveDirectiveContent`, `getChoiceIndex` and `availabilities` are gone.",
    .vue2 = "uses it",
    .vue3 = "ignores it",
    .advice = "Write `datetimeFormats`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p>{{ $d(1e12, 'year') }}</p></template>
<script>export default { i18n: { dateTimeFormats: { en: { year: { year: 'numeric' } } } } }</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><p>{{ $d(1e12, 'year') }}</p></template>
<script>export default { i18n: { datetimeFormats: { en: { year: { year: 'numeric' } } } } }</script>)vue"},
    .on_option = check_component,
    .on_call = check_creation,
    .on_named_member = {check_member, {"prototype"}},
};

}  // namespace vtc::rules::i18n_option
