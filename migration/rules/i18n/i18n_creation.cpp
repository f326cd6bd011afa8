#include "migration/audit/companions/companions.h"

namespace vtc::rules::i18n_creation {

static void check(const js::Call& call, Context& context) {
  if (call.kind != js::Kind::new_expression || !is_creation(context.script().at(&call), vue_i18n, context.evaluator()))
    return;
  const Span head{call.span.begin, call.callee->span.end};
  FixDraft& fix = context.report(head, "`{}` is no longer a class", {context.text(call.callee->span)})
                      .fix("Use `createI18n`")
                      .vue3_only();
  ScriptEditor editor(context, fix);
  editor.replace(head, companion_export(vue_i18n.factory, call.callee, vue_i18n, editor, context));
  if (call.arguments.empty()) fix.replace({head.end, call.span.end}, "({})");
}

extern constexpr Rule rule{
    .id = "i18n-creation",
    .severity = Severity::error,
    .summary = "The i18n object is made by `createI18n`, not by `new`",
    .explanation =
        "`createI18n` takes nearly the same options, and its default, the legacy mode, keeps `$t` and `$i18n`.",
    .vue2 = "makes the i18n object",
    .vue3 = "throws, or does not build",
    .advice = "Import `createI18n` from `vue-i18n`, and call it with the options.",
    .example = {R"(<!-- src/main.js -->
import Vue from 'vue'
import VueI18n from 'vue-i18n'
Vue.use(VueI18n)
const i18n = new VueI18n({ locale: 'en', messages: { en: { hello: 'Hello' } } })
new Vue({ i18n, template: `<p>{{ $t('hello') }}</p>` }).$mount('#app'))",
                R"(<!-- src/main.js -->
import { createApp } from 'vue'
import { createI18n } from 'vue-i18n'
const i18n = createI18n({ locale: 'en', messages: { en: { hello: 'Hello' } } })
createApp({ template: `<p>{{ $t('hello') }}</p>` }).use(i18n).mount('#app'))"},
    .on_call = check,
};

}  // namespace vtc::rules::i18n_creation
